// Baltík digs potatoes, buys a formula car with his pay, and races it.

// The sprites' numbers.
const PURPLE_CAR = 1
const RED_CAR = 2
const BIRD = 3
const MONEY = 4
const START_FLAG = 5
const FINISH_FLAG = 6

// Where a car's middle is when its nose touches the line, in pixels.
const START = 70
const FINISH = 462

purple_x = START
red_x = START

speed 7
show_title
leave_home
dig_potatoes
load_lorry
buy_formula
line_up
race

helper show_title
    scene "title"
    costume red_formula
    step 3
    for capital in [letter_f, letter_o, letter_r, letter_m, letter_u, letter_l, letter_e]
        conjure capital
        step
    end
    step 4
    own_shape
    cloud_off
end

helper leave_home
    scene "home"
    send_bird
    hide
    put wizard_in_window, 4, 4
    wait 1500
    put window, 4, 4
    for picture from opening_door_1 to opening_door_6
        put picture, 5, 4
        wait 100
    end
    show
    step 3
    say "I want a racing car! Time to earn some money."
    walk east, 9
end

helper dig_potatoes
    scene "field"
    send_bird
    step 7
    say_at "Help us with the potatoes!", centre_x(14), centre_y(6), 2 s
    walk north, 2
    dig west, 5
    dig north, 1
    dig east, 4
    costume baltik_with_sack
    step
    walk south, 3
    say "Too heavy for one trip!", 2 s
    walk east, 1
    face north
    own_shape
    for heap from potato_heap_1 to potato_heap_5
        conjure heap
        wait 150
    end
end

helper dig(way, plants)
    face way
    repeat plants
        conjure soil_potatoes
        step
        put dug_soil, wizard_x, wizard_y
    end
end

helper load_lorry
    for trip from 1 to 5
        face north
        wait 50
        put lawn, 8, 6
        if trip < 5
            put potato_heap_5 - trip, 8, 6
        end
        costume baltik_with_sack
        walk east, 3
        face north
        put load_rear_1 + trip - 1, 11, 5
        put load_front_1 + trip - 1, 12, 5
        own_shape
        wait 200
        if trip < 5
            walk west, 3
        end
    end
    walk east, 2
    say_at "Thank you! Here is your pay.", centre_x(14), centre_y(6), 2 s
    pay 14, 6, wizard_x, wizard_y
    step
end

helper buy_formula
    scene "lot"
    send_bird
    write_centred "SECOND-HAND CARS", centre_x(9), 64, red
    step 4
    walk north, 2
    face west
    dealer_says "Hello! How about a fine rusty car?"
    say "Have you got anything faster?"
    dealer_says "The purple formula goes like the wind!"
    say "I'll take it!"
    pay wizard_x, wizard_y, 3, 5
    walk east, 4
    put asphalt, wizard_x, wizard_y
    costume purple_formula
    dealer_says "Good luck!"
    step 4
    walk south, 2
    walk east, 2
end

helper line_up
    scene "race"
    hide
    remove_sprite
    for x from 1 to 13
        for y from 2 to 4
            keep_moving 20 * y + x, item(x, y), 4, centre_x(x), centre_y(y)
        end
    end
    keep_moving START_FLAG, start_flag_1, 3, centre_x(2), centre_y(6)
    keep_moving FINISH_FLAG, finish_flag_1, 3, centre_x(12), centre_y(6)
    keep_moving RED_CAR, red_formula, 3, START, centre_y(7)
    keep_moving PURPLE_CAR, purple_formula, 3, -20, centre_y(8) - 4
    glide PURPLE_CAR, START, centre_y(8) - 4, 1 s
    for count from 3 to 1 by -1
        announce count
        wait 800
    end
    put start_lights_go, 1, 6
    announce "GO!"
end

helper race
    // In a dead heat the car further past the line wins; level cars drive on.
    while max(purple_x, red_x) < FINISH or purple_x = red_x
        purple_x = drive(PURPLE_CAR)
        red_x = drive(RED_CAR)
        wait_sprite
    end
    if purple_x > red_x
        announce "Baltík has won!"
        put race_trophy, 2, 1
        put race_trophy, 12, 1
        end_race PURPLE_CAR, RED_CAR
    else
        announce "Baltík has lost."
        end_race RED_CAR, PURPLE_CAR
    end
end

helper end_race(winner, loser)
    glide winner, centre_x(14) - 4, sprite_y(winner), 500
    while sprite_x(loser) < FINISH
        drive loser
        wait_sprite loser
    end
    glide loser, centre_x(13) - 6, sprite_y(loser), 500
    wait 3 s
end

// Sends a car a random way on, and gives the place where it will stop.
helper drive(racer)
    x = sprite_x(racer) + random(5, 50)
    glide racer, x, sprite_y(racer), 450
    return x
end

helper walk(way, cells)
    face way
    step cells
end

helper dealer_says(words)
    say_at words, centre_x(3), centre_y(5)
end

helper announce(words)
    write_centred words, centre_x(7), 29, yellow, 32
end

helper pay(from_x, from_y, to_x, to_y)
    sprite MONEY, money_bag, centre_x(from_x), centre_y(from_y - 1)
    glide MONEY, centre_x(to_x), centre_y(to_y - 1), 700
    wait 1 s
    remove_sprite MONEY
end

helper send_bird
    keep_moving BIRD, flying_bird_1, 6, -20, 45
    glide BIRD, 610, 15, 9 s
end

helper keep_moving(id, first, pictures, x, y)
    sprite id, first, x, y
    animate id, first, pictures, random(400, 600)
end
