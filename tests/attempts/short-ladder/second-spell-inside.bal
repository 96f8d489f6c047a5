// loses: nothing
conjure ladder
repeat 5
    conjure ladder
    step
end
