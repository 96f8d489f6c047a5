// Lead the car round the track with the mouse. How many laps can you drive in time?

const LIMIT = 30
const ROAD_COLOUR = rgb(95, 96, 120)
// The start line crosses the bottom straight, which lies below STRAIGHT_Y.
const LINE_X = 214
const STRAIGHT_Y = 232
// How many pixels it is from the car's middle to its nose, which follows the mouse.
const NOSE = 8
// The car's sprite.
const RACER = 3

car_x = LINE_X
car_y = 261
parked = true
laps = 0
behind_line = false

show_track
show_guide
player = ask_name
hide_guide
race
show_result

helper show_track
    scene "track"
    hide
    // The line is made of sprites, so that the pixels under it stay asphalt.
    sprite 1, finish_kerb_top, LINE_X, centre_y(8)
    sprite 2, finish_kerb_bottom, LINE_X, centre_y(9)
    for x from 7 to 11
        sprite x, item(x, 6), centre_x(x), centre_y(6)
        animate x, item(x, 6), 4, random(400, 600)
    end
    clear_board
end

helper clear_board
    filled_rectangle 80, 60, 191, 112, white
    rectangle 80, 60, 191, 112, dark_blue, 3
end

// The time runs from Enter, so the player gets ready before it.
helper show_guide
    write_centred "Get ready! Put the", 120, 242, yellow
    write_centred "mouse on the line.", 120, 264, yellow
    write_centred "Then lead the car this way.", 400, 242, yellow
    for i from 20 to 22
        sprite i, arrow_right, 360 + 40 * (i - 20), 274
        resize i, 60
    end
end

helper hide_guide
    write_centred "", 120, 242
    write_centred "", 120, 264
    write_centred "", 400, 242
    for i from 20 to 22
        remove_sprite i
    end
end

helper ask_name
    write "Name:", 92, 72, dark_blue, 32
    show_line "Enter starts the race.", 146, red, 16
    answer = trim(ask("", 92, 112, black))
    if answer = ""
        return "Baltík"
    end
    return part(answer, 0, min(length(answer), 22))
end

helper race
    clear_board
    show_line player, 66, black, 16
    sprite RACER, red_formula_top, car_x, car_y
    rotate RACER, 90
    clock = stopwatch
    while elapsed(clock) < LIMIT * 1000
        follow_mouse
        show_line "Lap " + (laps + 1), 84, blue, 32
        show_line LIMIT - elapsed(clock) div 1000 + " s", 116, red, 32
        if parked
            show_line "Point at the car!", 150, dark_grey, 16
        else
            show_line "", 150, dark_grey, 16
        end
    end
end

helper follow_mouse
    if mouse_distance < 20 and pixel(mouse_x, mouse_y) = ROAD_COLOUR
        parked = false
    end
    if parked or mouse_distance <= NOSE
        return
    end
    angle = direction(car_x, car_y, mouse_x, mouse_y)
    rotate RACER, angle
    // A pixel at a time, so that not even a fast mouse gets it through a wall.
    repeat round(mouse_distance - NOSE)
        drive sin(angle), -cos(angle)
    end
    place RACER, car_x, car_y
end

helper drive(dx, dy)
    if pixel(car_x + NOSE * dx, car_y + NOSE * dy) <> ROAD_COLOUR
        parked = true
        return
    end
    if car_y > STRAIGHT_Y
        count_lap car_x, car_x + dx
    end
    car_x += dx
    car_y += dy
end

// Whoever crosses the line backwards has to cross it again before a lap counts.
helper count_lap(old_x, new_x)
    if old_x >= LINE_X and new_x < LINE_X
        behind_line = true
    else if old_x < LINE_X and new_x >= LINE_X
        if not behind_line
            laps += 1
        end
        behind_line = false
    end
end

helper mouse_distance
    return distance(car_x, car_y, mouse_x, mouse_y)
end

helper show_result
    clear_board
    show_line player, 66, black, 16
    show_line "Time is up!", 86, red, 16
    show_line "Laps driven:", 110, blue, 16
    show_line laps, 130, blue, 32
    draw race_trophy, 100, 132
    draw race_trophy, 211, 132
end

helper show_line(words, y, colour, size)
    write_centred words, 175, y, colour, size
end
