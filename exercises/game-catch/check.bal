const PART = "score"

play 200 ms
expect spots([pearl]) <> [], "There should be a pearl in the sea."
if PART = "pearl"
    stop
end
places = []
for caught from 1 to 3
    sounds = catch_pearl
    append places, spots([pearl])[0]
    if PART = "score"
        expect contains(numbers_in(seen_texts), caught), "The screen should show how many pearls are caught: " + caught
    else if PART = "sound"
        expect heard_sounds > sounds, "Play a sound each time a pearl is caught."
    end
end
expect places[0] <> places[1] or places[1] <> places[2], "Choose the pearl's new place at random."

// Gives the number of sounds that were heard before the catch.
helper catch_pearl
    target = spots([pearl])[0]
    earlier = heard_sounds
    for tick from 1 to 240
        // A pearl that has appeared right on the diver has to be touched anew.
        if tick mod 80 > 60
            swim_to [(target[0] + 292) mod 585, target[1]]
        else
            swim_to target
        end
        if not is_at(target)
            expect gap(diver_spot, target) < 90, "The pearl should wait until the diver touches it."
            repeat 15
                resting = spots([pearl])
                play 200 ms
                if resting <> [] and is_at(resting[0])
                    return earlier
                end
            end
            expect false, "A caught pearl should appear in another place."
        else if gap(diver_spot, target) > 90
            earlier = heard_sounds
        end
    end
    expect 10 <= target[0] <= 575 and 40 <= target[1] <= 280, "The pearl should lie in the sea, where the diver can reach it."
    expect false, "A caught pearl should appear in another place.", column_at(target[0]), row_at(target[1])
end

helper is_at(target)
    return contains(spots([pearl]), target)
end

helper swim_to(target)
    here = diver_spot
    keys = []
    for side in [["right", 0, 1], ["left", 0, -1], ["down", 1, 1], ["up", 1, -1]]
        if (target[side[1]] - here[side[1]]) * side[2] > 10
            append keys, side[0]
        end
    end
    hold keys, 50 ms
end

helper hold(arrows, duration)
    for arrow in arrows
        send_down arrow
    end
    play duration
    for arrow in arrows
        send_up arrow
    end
end

helper gap(one, other)
    return distance(one[0], one[1], other[0], other[1])
end

// The points of the sprites that look like one of these items.
helper spots(looks)
    points = []
    for figure in seen_sprites
        if contains(looks, figure[0])
            append points, [figure[1], figure[2]]
        end
    end
    return points
end

helper diver_spot
    divers = spots([diver, diver_2])
    expect divers <> [], "I cannot see the diver."
    return divers[0]
end

// Words around the numbers do not matter.
helper numbers_in(lines)
    digits = ""
    for piece in join(lines, " ")
        if contains("0123456789", piece)
            digits += piece
        else
            digits += " "
        end
    end
    numbers = []
    if trim(digits) <> ""
        for piece in split(trim(digits))
            append numbers, number(piece)
        end
    end
    return numbers
end
