repeat 3
    conjure sunflower
    step
    step
end
