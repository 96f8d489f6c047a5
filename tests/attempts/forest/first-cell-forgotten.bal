// loses: forest
speed 8
repeat 5
    repeat 14
        conjure conifer
        step
    end
    left
    conjure conifer
    step
    left
    repeat 14
        conjure conifer
        step
    end
    right
    conjure conifer
    step
    right
end
