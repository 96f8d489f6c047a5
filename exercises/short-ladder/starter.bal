conjure ladder
repeat 5
    step
end
