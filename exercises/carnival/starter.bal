repeat forever
    pressed = wait_key
    // Which key was it?
end
