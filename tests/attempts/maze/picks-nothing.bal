// loses: berries
speed 7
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
        beep
    end
    if ahead <> hedge
        step
    end
end
