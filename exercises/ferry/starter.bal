animals = []
repeat 5
    // Remember the animal, and take it aboard.
    step
end
