repeat forever
    pressed = wait_key
    // One arrow works. Add the other three.
    if pressed = "right"
        face east
        step
    end
end
