apples = 0
repeat 13
    // If an apple is ahead, count it.
    step
end
print apples
