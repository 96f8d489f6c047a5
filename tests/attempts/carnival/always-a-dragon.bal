// loses: dragon, costumes, himself
costume dragon
repeat forever
    wait_key
end
