repeat 3
    step
end
