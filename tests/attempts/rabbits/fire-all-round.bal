// loses: square, short
repeat 4
    repeat 5
        conjure bush
        step
    end
    left
end
right
step
step 9
left
repeat 9
    conjure fire
    step
end
