const PART = "moon"

started = false
rose = false
at_star = false
crossed = false
at_moon = false
repeat 1500
    play 20 ms
    for figure in seen_sprites
        if figure[0] = rocket
            x = figure[1]
            y = figure[2]
            started = started or distance(x, y, 97, 217) < 15
            rose = rose or abs(x - 97) < 10 and 90 < y < 170
            at_star = at_star or distance(x, y, 97, 43) < 15
            crossed = crossed or abs(y - 43) < 15 and 200 < x < 350
            at_moon = distance(x, y, 448, 43) < 10
        end
    end
    if has_ended
        break
    end
end
if PART = "start"
    expect started, "There should be a rocket sprite at the point 97, 217.", 2, 7
else if PART = "star"
    expect rose and at_star, "The rocket should glide straight up, all the way to the star. Do you wait until it gets there?", 2, 1
else
    expect crossed, "The rocket should glide from the star to the moon, above the bats."
    expect at_moon, "The rocket should stay at the point 448, 43.", 11, 1
end
