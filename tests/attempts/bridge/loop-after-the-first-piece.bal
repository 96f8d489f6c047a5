// loses: nothing
conjure bridge_horizontal
step
repeat 8
    conjure bridge_horizontal
    step
end
step
