// loses: nothing
speed 8
conjure conifer
repeat 10
    repeat 2
        repeat 14
            conjure conifer
            step
        end
        left
        left
    end
    left
    step
    right
end
