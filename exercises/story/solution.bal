const HIC = "Hic!"
const JUMP_HEIGHT = 50
const SWIM_TIME = 2 s

endings = table()
hide
broadcast "beginning"

// Each actor plays a bit, and then hands the turn on with a message.
when message "beginning"
    remove_sprite
    scene "laguna"
    pinchy = actor(crab, -40, 230)
    inky = actor(octopus, 625, 120)
    swim_together 190, 390
    hiccup pinchy
    sprite_say pinchy, "Help, Inky! I have had the hiccups since Tuesday."
    broadcast "advice"
end

when message "advice"
    sprite_say inky, "Easy, Pinchy. Drink a glass of water."
    broadcast "protest"
end

when message "protest"
    sprite_say pinchy, "Water? I have drunk half the sea already!"
    hiccup pinchy
    broadcast "journey"
end

when message "journey"
    sprite_say inky, "Then you need a good fright. Follow me!"
    swim_together 640, 840
    scene "ocean"
    place pinchy, -240, 230
    place inky, -40, 170
    swim_together 110, 220
    fang = actor(shark, 490, 110)
    spike = actor(pufferfish, 400, 205)
    mirror fang
    mirror spike
    repeat forever
        sprite_say inky, "Who should scare Pinchy? Click the shark or the pufferfish!"
    end
end

when clicked [fang, spike]
    // Inky would go on asking for ever.
    stop_others
    if this_sprite = fang
        shark_ending
    else
        pufferfish_ending
    end
    write_centred "The end", 292, 20, yellow, 48
    write_centred "Endings found: " + length(endings) + " / 2", 292, 72
    write_centred "Click to watch again.", 292, 92
    forget_keys
    wait_key
    // We wait here, so that a click on the big fish does not choose it again.
    broadcast_and_wait "beginning"
end

helper shark_ending
    glide spike, 640, 205, SWIM_TIME
    scare fang
    sprite_say pinchy, "Eek! What teeth! Oh... my hiccups are gone!"
    sprite_say fang, "Ha! Nothing ever happens to a shark..."
    hiccup fang
    hiccup fang
    sprite_say inky, "Have you tried a glass of water?"
    endings["shark"] = true
end

helper pufferfish_ending
    glide fang, -60, 40, SWIM_TIME
    scare spike
    sprite_say pinchy, "Ha ha, a prickly balloon! I have laughed my hiccups away!"
    rotate inky, 180
    sprite_say inky, "And I was not scared at all..."
    hiccup inky
    hiccup inky
    sprite_say pinchy, "Easy, Inky. Drink a glass of water."
    endings["pufferfish"] = true
end

helper actor(look, x, y)
    who = new_sprite(look, x, y)
    resize who, 200
    animate who, look, 2, 600
    return who
end

// A glide does not wait, so both swim at the same time.
helper swim_together(pinchy_x, inky_x)
    sound "bubbles"
    glide pinchy, pinchy_x, 230, SWIM_TIME
    glide inky, inky_x, 170, SWIM_TIME
    wait SWIM_TIME
end

helper hiccup(who)
    x = sprite_x(who)
    y = sprite_y(who)
    sound "jump"
    travel who, [[x, y - JUMP_HEIGHT], [x, y]], 400
    sprite_say who, HIC, 900
end

helper scare(who)
    glide who, 380, 190, SWIM_TIME
    wait_sprite who
    sound "ghost"
    glide inky, 100, 110, 300
    for size from 200 to 500 by 20
        resize who, size
        next_frame
    end
    sprite_say who, "BOO!"
end
