const PLAYER = 1

sprite PLAYER, diver, 292, 160
animate PLAYER, diver, 2, 400 ms

when key "right"
    while key_down("right")
        shift PLAYER, 4, 0
    end
end
