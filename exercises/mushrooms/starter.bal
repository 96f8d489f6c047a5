repeat 13
    // Look ahead before each step.
    step
end
