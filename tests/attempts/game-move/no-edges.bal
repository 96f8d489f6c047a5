// loses: edges
const PLAYER = 1

sprite PLAYER, diver, 292, 160
animate PLAYER, diver, 2, 400 ms

when key "right"
    mirror PLAYER, false
    while key_down("right")
        shift PLAYER, 4, 0
    end
end

when key "left"
    mirror PLAYER, true
    while key_down("left")
        shift PLAYER, -4, 0
    end
end

when key "up"
    while key_down("up")
        shift PLAYER, 0, -4
    end
end

when key "down"
    while key_down("down")
        shift PLAYER, 0, 4
    end
end
