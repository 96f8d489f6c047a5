// loses: first, lamps, short
repeat 4
    step 4
    left
    conjure lamp_post
end
