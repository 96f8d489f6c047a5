// loses: nothing
repeat forever
    k = next_key
    x = wizard_x
    y = wizard_y
    if k = "left"
        x -= 1
    else if k = "right"
        x += 1
    else if k = "up"
        y -= 1
    else if k = "down"
        y += 1
    end
    if item(x, y) <> hedge
        jump x, y
        put sand, x, y
    end
end
