// This is one side of the square.
repeat 5
    conjure bush
    step
end
