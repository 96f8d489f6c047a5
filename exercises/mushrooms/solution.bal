repeat 13
    if ahead = mushroom
        conjure meadow
    end
    step
end
