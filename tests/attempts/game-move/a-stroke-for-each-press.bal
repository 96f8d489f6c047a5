// loses: nothing
const PLAYER = 1
sprite PLAYER, diver, 292, 160
animate PLAYER, diver, 2, 400 ms

when key "right"
    if sprite_x(PLAYER) < 560
        shift PLAYER, 15, 0
    end
end

when key "left"
    if sprite_x(PLAYER) > 25
        shift PLAYER, -15, 0
    end
end

when key "up"
    if sprite_y(PLAYER) > 55
        shift PLAYER, 0, -15
    end
end

when key "down"
    if sprite_y(PLAYER) < 260
        shift PLAYER, 0, 15
    end
end
