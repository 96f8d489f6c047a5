// Baltík drives round two race tracks, and then builds himself a new car.

// The sprite of the part that he carries over his head.
const CARGO = 1
// How many milliseconds a step takes at speed 7.
const STEP_TIME = 433

speed 7
costume driving_car
drive_lap "first"
drive_lap "second"
forget_keys
filled_rectangle 0, 0, screen_width, 29, dark_blue
write_centred "Press a key or click for your reward.", centre_x(7), 7, yellow
wait_key
build_car

helper drive_lap(track)
    scene track
    wait 1 s
    step
    while item(wizard_x, wizard_y) <> track_start_horizontal
        steer item(wizard_x, wizard_y)
        step
    end
    wait 500
end

// A bend is named after the two sides that it joins. He leaves by the other one.
helper steer(piece)
    if facing = east or facing = west
        if piece = track_bend_top_right or piece = track_bend_top_left
            face north
        else if piece = track_bend_bottom_right or piece = track_bend_bottom_left
            face south
        end
    else if piece = track_bend_top_right or piece = track_bend_bottom_right
        face east
    else if piece = track_bend_top_left or piece = track_bend_bottom_left
        face west
    end
end

helper build_car
    show_bank 21
    filled_rectangle 185, 174, 215, 4, grey
    own_shape
    jump 0, 9
    wait 1 s
    say "A new car! But it is in pieces."
    walk_to 0, 6
    lower_parts = [car_part_6, car_part_7, car_part_8, car_part_9, car_part_10]
    for i from 0 to 4
        fetch lower_parts[i], south
        fit lower_parts[i], 5 + i, 6, north
    end
    walk_to 10, 3
    upper_parts = [car_part_1, car_part_2, car_part_3, car_part_4, car_part_5]
    for i from 4 to 0 by -1
        fetch upper_parts[i], north
        fit upper_parts[i], 5 + i, 3, south
    end
    celebrate
    walk_to 0, 9
    face east
end

helper fetch(piece, way)
    // A bank's items are numbered along its rows, 15 to a row.
    walk_to (piece - 21001) mod 15, wizard_y
    face way
    while ahead <> piece
        step
    end
    cloud_off
    erase
    sprite CARGO, piece, centre_x(wizard_x), centre_y(wizard_y - 1)
end

helper fit(piece, x, y, way)
    carry_to wizard_x, y
    carry_to x, y
    face way
    remove_sprite CARGO
    cloud_on
    conjure piece
end

helper carry_to(x, y)
    glide CARGO, centre_x(x), centre_y(y - 1), STEP_TIME * distance(wizard_x, wizard_y, x, y)
    walk_to x, y
end

helper walk_to(x, y)
    walk east, x - wizard_x
    walk west, wizard_x - x
    walk south, y - wizard_y
    walk north, wizard_y - y
end

helper walk(way, cells)
    if cells > 0
        face way
        step cells
    end
end

helper celebrate
    write_centred "My new car!", centre_x(7), 200, yellow, 32
    for i from 1 to 7
        sprite i, bursting_firework_1, centre_x(2 * i - 1), random(30, 70)
        animate i, bursting_firework_1, 8, random(700, 1100)
    end
end
