// Run to the flag! Coins, enemies and springs that you add to the scene work at once.

const RUN_SPEED = 3.2
const JUMP_POWER = 7.8
const SPRING_POWER = 13
const GRAVITY = 0.6
const ENEMY_SPEED = 0.7
const FIRST_LIVES = 5
const LAND = [grassy_ground_left, grassy_ground, grassy_ground_right, earth_left, earth, earth_right]
const WALLS = LAND + [stone_block, brick_block, ice_block, crate]
// A platform is not a wall, so the hero can jump through it from below.
const FLOORS = WALLS + [platform_left, platform, platform_right]

hide
scene "level"
camera 0, scene_height
show_sign "Run to the flag!", "← → run     ↑ or space: jump", running_hero, "magic"
repeat forever
    score = 0
    lives = FIRST_LIVES
    build_world
    while lives > 0 and not touching_item(player, goal_flag)
        run
        jump_and_fall
        show_hero
        look_around
        write pad("", lives, "♥"), 10, 0, red, 32
        write "★ " + score, 505, 0, dark_blue, 32
        next_frame
    end
    result = "Coins: " + score + " / " + length(coins)
    if lives > 0
        show_sign "★ You made it! ★", result, gold_cup, "win"
    else
        show_sign "Try again!", result, hurt_hero, "lose"
    end
end

when touching player, coins
    score += 1
    sound "coin"
    remove_sprite other_sprite
end

helper build_world
    remove_sprite
    scene "level"
    global coins = []
    global enemies = []
    for column from 0 to column_at(scene_width - 1)
        for row from 0 to row_at(scene_height - 1)
            kind = item(column, row)
            if kind = coin
                append coins, bring_to_life(spinning_coin_1, 8, column, row)
            else if kind = slime or kind = beetle
                start patrol(bring_to_life(kind, 2, column, row))
            else if kind = hero
                global player = bring_to_life(hero, 1, column, row)
                global safe_cell = [column, row]
            end
        end
    end
    go_to_safety
end

helper bring_to_life(picture, frames, column, row)
    put clear_sky, column, row
    creature = new_sprite(picture, centre_x(column), centre_y(row))
    animate creature, picture, frames, 700
    return creature
end

helper go_to_safety
    global x = centre_x(safe_cell[0])
    global y = centre_y(safe_cell[1])
    global speed_x = 0
    global speed_y = 0
    global air_time = 0
end

helper is_at(kinds, px, py)
    return contains(kinds, item(column_at(px), row_at(py)))
end

helper run
    if key_down("left")
        speed_x -= RUN_SPEED / 3
    else if key_down("right")
        speed_x += RUN_SPEED / 3
    end
    // Friction lets the hero start and stop smoothly.
    speed_x *= 0.75
    front = x + speed_x + 8 * sign(speed_x)
    is_blocked = is_at(WALLS, front, y - 11) or is_at(WALLS, front, y + 14)
    if 0 < front < scene_width and not is_blocked
        x += speed_x
    end
end

// The hero reaches 11 pixels above y, 14 below it, and 7 to each side of x.
helper jump_and_fall
    wants_up = key_down("up") or key_down("space")
    // A jump just after the edge still counts, and a held key makes it higher.
    if wants_up and air_time < 6
        speed_y = -JUMP_POWER
        air_time = 6
        sound "jump"
    else if wants_up and speed_y < 0
        speed_y -= GRAVITY * 0.4
    end
    speed_y = min(speed_y + GRAVITY, 10)
    air_time += 1
    feet = y + speed_y + 15
    top = y + speed_y - 11
    if row_at(feet) > row_at(y + 14) and (is_at(FLOORS, x - 7, feet) or is_at(FLOORS, x + 7, feet))
        y = centre_y(row_at(feet) - 1)
        speed_y = 0
        air_time = 0
    else if is_at(WALLS, x - 7, top) or is_at(WALLS, x + 7, top)
        speed_y = 0
    end
    y += speed_y
end

helper look_around
    enemy = touched(player, enemies)
    if enemy <> nothing and y < sprite_y(enemy) - 2
        remove_sprite enemy
        speed_y = -JUMP_POWER
        sound "pop"
    else if enemy <> nothing or is_at([spikes, lava], x, y) or y > scene_height
        lives -= 1
        sound "hit"
        sprite player, hurt_hero
        wait 0.7 s
        go_to_safety
    else if is_at([spring], x, y) and speed_y >= 0
        speed_y = -SPRING_POWER
        air_time = 6
        sound "bounce"
    else if is_at([arrow_sign], x, y)
        safe_cell = [column_at(x), row_at(y)]
    end
end

helper patrol(enemy)
    append enemies, enemy
    way = -1
    repeat forever
        nose = sprite_x(enemy) + 16 * way
        level = sprite_y(enemy)
        if is_at(WALLS + [spikes], nose, level) or not is_at(FLOORS, nose, level + 20)
            way = -way
        end
        mirror enemy, way < 0
        shift enemy, way * ENEMY_SPEED, 0
    end
end

helper show_hero
    picture = hero
    if air_time > 0
        picture = jumping_hero
    else if abs(speed_x) > 0.5
        picture = running_hero + time div 90 mod 4
    end
    sprite player, picture, x, y
    mirror player, speed_x < 0
    camera x + 50, y + 50
end

helper show_sign(title, message, picture, tune)
    sound tune
    remove_sprite
    resize new_sprite(picture, camera_x, camera_y - 112), 200
    filled_rectangle camera_x - 170, camera_y - 83, 340, 112, dark_blue
    write_centred title, 292, 68, yellow, 32
    write_centred message, 292, 110
    // A key that was meant for the game must not close the sign.
    wait 0.7 s
    wait until not key_down("right")
    write_centred "Press a key or click", 292, 142, light_blue
    forget_keys
    wait_key
end
