// loses: nothing
const PLAYER = 1
sprite PLAYER, diver, 292, 160
animate PLAYER, diver, 2, 400 ms
score = 0
repeat forever
    start sink(new_sprite(pearl, random(40, 540), 30))
    wait 800 ms
end

helper sink(thing)
    while sprite_y(thing) < 300 and not touching(thing, PLAYER)
        shift thing, 0, 1
        next_frame
    end
    if touching(thing, PLAYER)
        score += 1
        write score, 10, 5
    end
    remove_sprite thing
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
