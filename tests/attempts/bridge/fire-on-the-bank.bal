// loses: bridge, short
repeat 9
    conjure bridge_ew
    step
end
step
left
repeat 4
    repeat 2
        conjure fire
        step
    end
    right
end
