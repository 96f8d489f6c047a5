repeat 5
    if ahead = soil_sprout
        conjure sunflower
    end
    step
end
