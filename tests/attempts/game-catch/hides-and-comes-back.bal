// loses: nothing
const PLAYER = 1
sprite PLAYER, diver, 292, 160
animate PLAYER, diver, 2, 400 ms
sprite 5, pearl, 100, 100
found = 0

when touching 5, 1
    beep
    hide_sprite 5
    found += 1
    write found, 10, 5
    wait 1 s
    place 5, random(50, 500), random(80, 240)
    show_sprite 5
end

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
