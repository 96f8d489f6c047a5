// Lead Baltík with the arrows, and collect petrol for the formula car.

const BARRELS = 22
// The sprite of the formula car.
const RACER = 1
const ARROWS = ["left", "right", "up", "down"]

collected = 0
// When a held arrow may move him again.
repeat_time = 0
has_begun = false

scene "field"
draw petrol_barrel, 4, 0
sprite RACER, formula_car, centre_x(1), centre_y(9)
speed 8
show_count
drop_barrel
clock = stopwatch
get_ready
while collected < BARRELS
    read_arrows
    if item(wizard_x, wizard_y) = petrol_barrel
        collect
    end
    show_time elapsed(clock)
end
celebrate

// The clock waits for the first arrow.
helper get_ready
    pause clock
    write_centred "Get ready! Collect all the barrels.", centre_x(7), 64
    write_centred "The first arrow key starts the clock.", centre_x(7), 267, yellow
    sprite 2, arrow_left, centre_x(wizard_x - 1), centre_y(wizard_y)
    sprite 3, arrow_right, centre_x(wizard_x + 1), centre_y(wizard_y)
    sprite 4, arrow_up, centre_x(wizard_x), centre_y(wizard_y - 1)
    sprite 5, arrow_down, centre_x(wizard_x), centre_y(wizard_y + 1)
    for i from 2 to 5
        resize i, 70
    end
end

helper begin_game
    has_begun = true
    resume clock
    write_centred "", centre_x(7), 64
    write_centred "", centre_x(7), 267
    for i from 2 to 5
        remove_sprite i
    end
end

helper read_arrows
    pressed = next_key
    if pressed <> nothing
        repeat_time = time + 250
        move pressed
    else if time >= repeat_time
        for arrow in ARROWS
            if key_down(arrow)
                repeat_time = time + 120
                move arrow
                return
            end
        end
    end
end

helper move(arrow)
    if not has_begun and contains(ARROWS, arrow)
        begin_game
    end
    if arrow = "left"
        face west
    else if arrow = "right"
        face east
    else if arrow = "up"
        face north
    else if arrow = "down"
        face south
    else
        return
    end
    if ahead = lawn or ahead = petrol_barrel
        step
    end
end

helper collect
    put lawn, wizard_x, wizard_y
    collected += 1
    show_count
    if collected < BARRELS
        drop_barrel
    end
end

helper drop_barrel
    repeat forever
        x = random(0, 14)
        y = random(0, 9)
        if item(x, y) = lawn and (x <> wizard_x or y <> wizard_y)
            put petrol_barrel, x, y
            return
        end
    end
end

helper show_count
    write pad(collected, 2), 44, 1, yellow, 32
    write BARRELS, 119, 1, yellow, 32
end

helper show_time(milliseconds)
    minutes = pad(milliseconds div 60000, 2, "0")
    seconds = pad(milliseconds div 1000 mod 60, 2, "0")
    hundredths = pad(milliseconds div 10 mod 100, 2, "0")
    write minutes + ":" + seconds + ":" + hundredths, 436, 1, white, 32
end

helper celebrate
    hide
    filled_rectangle 117, 92, 351, 106, dark_blue
    rectangle 117, 92, 351, 106, yellow, 3
    write_centred "Well done!", centre_x(7), 102, yellow, 32
    write_centred "The formula has a full tank.", centre_x(7), 136
    draw race_trophy, 273, 160
    for i from 2 to 9
        sprite i, bursting_firework_1, 60 * i - 38, 72 + i mod 2 * 144
        animate i, bursting_firework_1, 8, random(700, 1100)
    end
    glide RACER, centre_x(13), centre_y(9), 2 s
    wait 3 s
end
