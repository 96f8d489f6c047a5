const PART = "rain"

if PART = "rain"
    play 4 s
    repeat 3
        before = spots([pearl])
        play 100 ms
        columns = []
        for spot in spots([pearl])
            for old in before
                if spot[1] > old[1] and gap(spot, old) < 40 and not contains(columns, old[0])
                    append columns, old[0]
                end
            end
        end
        expect length(columns) >= 2, "Several pearls should be sinking at once, in different places."
        play 2 s
    end
else if PART = "bottom"
    deepest = 0
    lying = []
    for tick from 1 to 120
        play 100 ms
        for spot in spots([pearl])
            deepest = max(deepest, spot[1])
            expect spot[1] < 350, "A pearl that reaches the bottom should vanish."
        end
        if tick mod 20 = 0
            for spot in spots([pearl])
                expect spot[1] < 230 or not contains(lying, spot) or not is_still(spot), "A pearl that reaches the bottom should vanish.", column_at(spot[0]), min(9, row_at(spot[1]))
            end
            lying = spots([pearl])
        end
    end
    expect deepest >= 230, "The pearls should sink all the way to the bottom."
else
    play 200 ms
    caught = 0
    sinks = false
    repeat 300
        before = spots([pearl])
        swim_to [next_pearl(170)[0], 160]
        for old in before
            later = closest_to(old)
            if gap(later, old) > 15 and gap(old, diver_spot) < 80
                caught += 1
            else if later[1] > old[1]
                sinks = true
            end
        end
        // With no pearl near, the score has time to be written.
        if caught >= 4 and gap(closest_to(diver_spot), diver_spot) > 60
            break
        end
    end
    expect sinks and caught >= 4, "A sinking pearl should vanish when the diver touches it."
    play 50 ms
    expect contains(numbers_in(seen_texts), caught), "The screen should show how many pearls are caught: " + caught
end

helper is_still(point)
    play 200 ms
    return contains(spots([pearl]), point)
end

helper closest_to(point)
    choice = [-1000, -1000]
    for spot in spots([pearl])
        if gap(spot, point) < gap(choice, point)
            choice = spot
        end
    end
    return choice
end

// The lowest pearl that is still above a depth.
helper next_pearl(depth)
    choice = [292, 0]
    for spot in spots([pearl])
        if choice[1] < spot[1] < depth
            choice = spot
        end
    end
    return choice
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
