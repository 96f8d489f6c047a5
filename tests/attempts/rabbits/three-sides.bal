// loses: square, short
repeat 3
    repeat 5
        conjure bush
        step
    end
    left
end
right
step
