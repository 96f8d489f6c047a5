// loses: lamps, short
repeat 4
    step 4
    conjure lamp_post
end
left
