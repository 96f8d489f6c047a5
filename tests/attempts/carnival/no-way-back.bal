// loses: himself
repeat forever
    pressed = wait_key
    if pressed = "1"
        costume dragon
    end
    if pressed = "2"
        costume knight
    end
    if pressed = "3"
        costume ghost
    end
    if pressed = "space"
        beep
    end
end
