// loses: hedges
speed 9
repeat forever
    pressed = wait_key
    if pressed = "left"
        go west
    else if pressed = "right"
        go east
    else if pressed = "up"
        go north
    else if pressed = "down"
        go south
    end
end

helper go(way)
    face way
    if ahead = strawberry
        conjure sand
    end
    x = wizard_x
    y = wizard_y
    step
    if item(wizard_x, wizard_y) = hedge
        jump x, y
    end
end
