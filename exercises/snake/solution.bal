// Feed the snake, and keep it away from the hedge and from its own body.

// The time between two steps gets shorter with each bite.
const FIRST_DELAY = 280 ms
const SPEED_UP = 6 ms
const SHORTEST_DELAY = 120 ms
const FOOD = [apple, pear, strawberry, cherries, banana, watermelon]
const CAKE_POINTS = 5
const CAKE_TIME = 4 s
const GRASS = [dark_lawn, dotted_lawn]
// A way is a number from 0 to 3. These lists, the heads and the tails all go in that order.
const ARROWS = ["right", "down", "left", "up"]
const STEP_X = [1, 0, -1, 0]
const STEP_Y = [0, 1, 0, -1]
const BENDS = [snake_bend_south_west, snake_bend_north_west, snake_bend_north_east, snake_bend_south_east]

hide
record = recall("record", 0)
scene "intro"
show_sign "Hungry snake", "Turn with the arrows ← ↑ → ↓", "magic"
repeat forever
    scene "arena"
    score = 0
    delay = FIRST_DELAY
    // The snake starts where the scene has it.
    head_x = 3
    head_y = 5
    tail_x = 1
    tail_y = 5
    way = 0
    // The tail will take the same ways as the head did.
    trail = [0, 0]
    is_alive = true
    drop pick(FOOD)
    while is_alive
        write_centred "Score: " + score, 97, 4, dark_blue
        write_centred "Record: " + max(record, score), 487, 4, dark_blue
        wait delay
        crawl choose_way()
    end
    stop_others
    sound "hit"
    sprite_say new_sprite(sparkle_3, centre_x(head_x), centre_y(head_y)), "Ouch!", 1 s
    remove_sprite
    if score > record
        record = score
        remember "record", record
        show_sign "★ A new record! ★", "Score: " + score, "win"
    else
        show_sign "Try again!", "Score: " + score, "lose"
    end
end

// Keys wait in a queue and each step takes one turn, so no quick turn is lost.
helper choose_way
    pressed = next_key
    while pressed <> nothing
        wanted = find(ARROWS, pressed)
        if wanted = (way + 1) mod 4 or wanted = (way + 3) mod 4
            return wanted
        end
        pressed = next_key
    end
    return way
end

helper crawl(new_way)
    found = item(head_x + STEP_X[new_way], head_y + STEP_Y[new_way])
    // The tip of the tail is no danger, because it moves away in time.
    if contains(GRASS, found) or found = snake_tail_east + trail[0]
        move_tail
        move_head new_way
    else if contains(FOOD, found) or found = cake
        move_head new_way
        eat found
    else
        is_alive = false
    end
end

helper move_head(new_way)
    if new_way = way
        paint snake_body_horizontal + way mod 2, head_x, head_y
    else if new_way = (way + 1) mod 4
        paint BENDS[way], head_x, head_y
    else
        paint BENDS[(way + 1) mod 4], head_x, head_y
    end
    way = new_way
    append trail, way
    head_x += STEP_X[way]
    head_y += STEP_Y[way]
    paint snake_head_east + way, head_x, head_y
end

helper move_tail
    wipe tail_x, tail_y
    old_way = remove(trail, 0)
    tail_x += STEP_X[old_way]
    tail_y += STEP_Y[old_way]
    paint snake_tail_east + trail[0], tail_x, tail_y
end

helper eat(meal)
    delay = max(delay - SPEED_UP, SHORTEST_DELAY)
    if meal = cake
        score += CAKE_POINTS
        sound "power_up"
    else
        score += 1
        sound "eat"
        drop pick(FOOD)
        if random(1, 4) = 1
            drop cake
        end
    end
end

helper drop(meal)
    // It tries only so many times, because a very long snake may leave no free cell.
    repeat 2000
        x = random(0, 14)
        y = random(0, 9)
        if contains(GRASS, item(x, y))
            put meal, x, y
            if meal = cake
                start spoil_cake(x, y)
            end
            return
        end
    end
end

helper spoil_cake(x, y)
    wait CAKE_TIME
    if item(x, y) = cake
        wipe x, y
    end
end

helper wipe(x, y)
    put GRASS[(x + y) mod 2], x, y
end

helper paint(picture, x, y)
    wipe x, y
    put picture, x, y
end

helper show_sign(title, message, tune)
    sound tune
    filled_rectangle 122, 87, 340, 116, dark_blue
    rectangle 122, 87, 340, 116, yellow, 2
    write_centred title, 292, 95, yellow, 32
    write_centred message, 292, 138
    // A key that was meant for the game must not close the sign.
    wait 0.7 s
    write_centred "Press a key or click", 292, 170, light_blue
    forget_keys
    wait_key
end
