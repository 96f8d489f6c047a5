// loses: picked, only, cauldron
repeat 13
    if ahead = mushroom
        conjure meadow
        step
    end
end
