// Defend the Moon from waves of aliens.

const SHIP_SPEED = 4
const SHOT_SPEED = 6
const RELOAD_TIME = 0.3 s
const BOMB_SPEED = 2
const FIRST_LIVES = 3
const GIFT_RARITY = 12
const KINDS = [alien, purple_alien, pink_alien, winged_alien, flying_saucer]
// Some waves have only the king, who needs many hits.
const KING_WAVE = 3
const KING_HEALTH = 20

hide
show_sign "Aliens are coming!", "← → fly     space: shoot"
repeat forever
    score = 0
    lives = FIRST_LIVES
    wave = 0
    next_shot = 0
    triple_until = 0
    aliens = []
    shots = []
    bombs = []
    gifts = []
    health = table()
    ship = new_sprite(spaceship, 292, 255)
    animate ship, spaceship, 2, 200
    while lives > 0
        if length(aliens) = 0
            send_wave
        end
        steer
        write pad("", lives, "♥"), 10, 0, red, 32
        write_centred "Wave " + wave, 292, 6, light_blue
        write pad(score, 5), 500, 0, yellow, 32
        next_frame
    end
    explode sprite_x(ship), sprite_y(ship)
    stop_others
    sound "lose"
    show_sign "Game over", "Score: " + score
end

when touching shots, aliens
    start explode(sprite_x(other_sprite), sprite_y(other_sprite))
    discard this_sprite, shots
    score += 10
    health[other_sprite] -= 1
    if health[other_sprite] = 0
        if random(1, GIFT_RARITY) = 1
            launch laser_bonus, other_sprite, gifts, 1.5, 180
        end
        discard other_sprite, aliens
    end
end

when touching ship, aliens + bombs
    lives -= 1
    sound "explosion"
    // This block cannot start again while it waits, so the blinking ship is safe.
    repeat 8
        hide_sprite ship
        wait 0.1 s
        show_sprite ship
        wait 0.1 s
    end
end

when touching ship, gifts
    discard other_sprite, gifts
    triple_until = time + 5 s
    sound "power_up"
end

helper steer
    if key_down("left") and sprite_x(ship) > 20
        shift ship, -SHIP_SPEED, 0
    else if key_down("right") and sprite_x(ship) < screen_width - 20
        shift ship, SHIP_SPEED, 0
    end
    if key_down("space") and time >= next_shot
        next_shot = time + RELOAD_TIME
        sound "laser", 50
        launch laser, ship, shots, SHOT_SPEED, 0
        if time < triple_until
            launch laser, ship, shots, SHOT_SPEED, -12
            launch laser, ship, shots, SHOT_SPEED, 12
        end
    end
end

helper send_wave
    wave += 1
    sound "magic"
    if wave mod KING_WAVE = 0
        resize new_alien(alien_boss, 292, 75, KING_HEALTH), 300
        return
    end
    for row from 0 to 2
        kind = KINDS[(wave - 1 + row) mod length(KINDS)]
        for column from -3 to 3
            new_alien kind, 292 + 52 * column, 50 + 36 * row, 1
        end
    end
end

helper new_alien(kind, x, y, hits)
    invader = new_sprite(kind, x, y - 400)
    animate invader, kind, 2, 600
    append aliens, invader
    health[invader] = hits
    start attack(invader, x, y)
    return invader
end

// Each alien runs its own copy of this, until it is removed.
helper attack(invader, home_x, home_y)
    repeat forever
        // It flies a part of the way to its place, which sways from side to side.
        place_x = home_x + 110 * sin(time / 20)
        shift invader, (place_x - sprite_x(invader)) / 25, (home_y - sprite_y(invader)) / 25
        // The fewer aliens there are, the more often each of them attacks.
        luck = random(0, 200 * length(aliens))
        if luck = 0
            travel invader, [[sprite_x(ship), 200], [sprite_x(ship), 340]], 2.5 s
            wait_sprite invader
            place invader, home_x, -50
        else if luck <= 2 + wave
            launch alien_shot, invader, bombs, BOMB_SPEED, random(165, 195)
        end
    end
end

// The angle 0 is up, and 180 is down.
helper launch(picture, owner, group, pace, angle)
    thing = new_sprite(picture, sprite_x(owner), sprite_y(owner))
    append group, thing
    start fly(thing, group, pace, angle)
end

helper fly(thing, group, pace, angle)
    while 0 < sprite_y(thing) < screen_height
        move thing, pace, angle
        next_frame
    end
    discard thing, group
end

helper discard(thing, group)
    remove group, find(group, thing)
    remove_sprite thing
end

helper explode(x, y)
    sound "pop"
    blast = new_sprite(explosion_1, x, y)
    animate blast, explosion_1, 10, 500, 1
    wait_sprite blast
    remove_sprite blast
end

helper show_sign(title, message)
    remove_sprite
    scene "luna"
    for i from 0 to length(KINDS) - 1
        animate new_sprite(KINDS[i], 192 + 50 * i, 55), KINDS[i], 2, 600
    end
    write_centred title, 292, 80, yellow, 48
    write_centred message, 292, 145
    // A key that was meant for the game must not close the sign.
    wait 0.7 s
    wait until not key_down("space")
    write_centred "Press a key or click", 292, 180, light_blue
    forget_keys
    wait_key
    remove_sprite
    scene "luna"
end
