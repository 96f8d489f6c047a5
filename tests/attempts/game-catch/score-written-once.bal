// loses: score
const PLAYER = 1
const PRIZE = 2

sprite PLAYER, diver, 292, 160
animate PLAYER, diver, 2, 400 ms
sprite PRIZE, pearl, 450, 220
score = 0
show_score

when touching PLAYER, PRIZE
    place PRIZE, random(20, 565), random(60, 260)
    score += 1
    sound "coin"
end

helper show_score
    write "Pearls: " + score, 8, 0, dark_blue, 32
end

when key "right"
    mirror PLAYER, false
    while key_down("right") and sprite_x(PLAYER) < 565
        shift PLAYER, 4, 0
    end
end

when key "left"
    mirror PLAYER, true
    while key_down("left") and sprite_x(PLAYER) > 20
        shift PLAYER, -4, 0
    end
end

when key "up"
    while key_down("up") and sprite_y(PLAYER) > 50
        shift PLAYER, 0, -4
    end
end

when key "down"
    while key_down("down") and sprite_y(PLAYER) < 265
        shift PLAYER, 0, 4
    end
end
