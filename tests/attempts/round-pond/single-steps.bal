// loses: nothing
repeat 4
    step
    step
    step
    step
    conjure lamp_post
    left
end
