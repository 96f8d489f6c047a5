repeat 4
    repeat 5
        conjure bush
        step
    end
    left
end
right
step
