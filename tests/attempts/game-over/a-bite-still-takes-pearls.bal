// loses: best
const PLAYER = 1
const ENEMY = 2

sprite PLAYER, diver, 292, 160
animate PLAYER, diver, 2, 400 ms
score = 0
lives = 3
show_score
pearls = []
start hunt
repeat forever
    fresh = new_sprite(pearl, random(20, 565), 45)
    append pearls, fresh
    start sink(fresh)
    wait 1 s
end

when touching PLAYER, pearls
    remove_sprite other_sprite
    score += 1
    show_score
    sound "coin"
end

when touching PLAYER, ENEMY
    lives -= 1
    score = 0
    show_score
    sound "hit"
    if lives = 0
        broadcast "game over"
    else
        sprite_say PLAYER, "Ouch!", 1 s
    end
end

when message "game over"
    hide_sprite PLAYER
    record = max(score, recall("record", 0))
    remember "record", record
    write_centred "Record: " + record, 292, 90, yellow, 48
    write_centred "Press space to play again", 292, 150
    sound "lose"
end

when key "space"
    if lives = 0
        write_centred "", 292, 90
        write_centred "", 292, 150
        score = 0
        lives = 3
        show_score
        show_sprite PLAYER
    end
end

// The more pearls you have, the faster the shark swims.
helper hunt
    sprite ENEMY, shark, -80, 160
    animate ENEMY, shark, 2, 400 ms
    resize ENEMY, 200
    repeat forever
        place ENEMY, -80, sprite_y(PLAYER)
        glide ENEMY, 665, sprite_y(PLAYER), max(2 s, 5 s - 100 * score)
        wait_sprite ENEMY
    end
end

helper sink(thing)
    glide thing, sprite_x(thing), 275, 5 s
    wait_sprite thing
    remove_sprite thing
end

helper show_score
    write "Pearls: " + score, 8, 0, dark_blue, 32
    write "Lives: " + lives, 430, 0, red, 32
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
