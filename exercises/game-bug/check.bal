const PART = "bite"

play 200 ms
// The diver collects pearls, and keeps out of the shark's way.
score = 0
repeat 400
    depth = 90
    for spot in spots([shark, shark_2])
        if spot[1] < 140
            depth = 190
        end
    end
    swim_to [next_pearl(depth)[0], depth]
    if not is_bitten and score >= 3 and play_time > 9 s
        break
    end
end
expect score >= 3, "The diver should still collect pearls."
if PART = "bite"
    repeat 220
        play 50 ms
        if is_bitten and score = 0
            stop
        end
    end
    expect false, "When the shark touches the diver, the score should drop to 0."
end

helper is_bitten
    shown = numbers_in(seen_texts)
    expect shown <> [], "I cannot see the score."
    has_dropped = shown[0] < score
    score = shown[0]
    is_near = false
    for hunter in spots([shark, shark_2])
        is_near = is_near or abs(hunter[0] - diver_spot[0]) < 80 and abs(hunter[1] - diver_spot[1]) < 50
    end
    expect is_near or not has_dropped, "Pearls were lost, though the shark did not touch the diver."
    return has_dropped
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
