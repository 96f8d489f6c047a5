// loses: costumes, himself
repeat forever
    if wait_key = "1"
        costume dragon
    end
    if wait_key = "2"
        costume knight
    end
    if wait_key = "3"
        costume ghost
    end
    if wait_key = "space"
        own_shape
    end
end
