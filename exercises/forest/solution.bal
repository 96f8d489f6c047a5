speed 8
// The cell that Baltík starts in.
step
left
left
conjure conifer
step
left
left
// Two rows at a time: there and back.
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
