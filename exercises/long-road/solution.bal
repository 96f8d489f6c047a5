repeat 10
    step
end
