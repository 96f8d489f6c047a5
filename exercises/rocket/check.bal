const PART = "moon"

started = false
rise = []
at_star = false
crossing = []
at_moon = false
repeat 1500
    play 20 ms
    rockets = 0
    for figure in seen_sprites
        if figure[0] = rocket
            rockets += 1
            x = figure[1]
            y = figure[2]
            started = started or distance(x, y, 97, 217) < 15
            if abs(x - 97) < 10 and 60 < y < 200 and not contains(rise, y)
                append rise, y
            end
            at_star = at_star or distance(x, y, 97, 43) < 15
            if abs(y - 43) < 15 and 150 < x < 400 and not contains(crossing, x)
                append crossing, x
            end
            at_moon = distance(x, y, 448, 43) < 10
        end
    end
    expect rockets <= 1 or PART = "start", "There should be just one rocket, which makes the whole journey."
    if has_ended
        break
    else if is_waiting and not at_moon
        send_key "space"
    end
end
if PART = "start"
    expect started, "There should be a rocket sprite at the point x 97, y 217.", 2, 7
else if PART = "star"
    expect length(rise) >= 4 and at_star, "The rocket should glide straight up, all the way to the star. Do you wait until it gets there?", 2, 1
else
    expect length(crossing) >= 4, "The rocket should glide from the star to the moon, above the bats."
    expect at_moon, "The rocket should stay at the point x 448, y 43.", 11, 1
end
