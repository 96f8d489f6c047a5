repeat 9
    conjure bridge_horizontal
    step
end
step
