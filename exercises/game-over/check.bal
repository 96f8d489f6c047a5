const PART = "end"

last_spot = [292, 160]
play 200 ms
if PART = "best"
    // The first game is played well, and the second one not at all.
    opening = numbers_in(seen_texts)
    repeat 600
        if is_over
            break
        end
        swim_to [next_pearl(170)[0], 160]
    end
    play 1 s
    expect is_over, "When the lives run out, the diver should vanish until space is pressed."
    first_score = 0
    for shown in numbers_in(seen_texts)
        if shown <= 3 or not contains(opening, shown)
            first_score = max(first_score, shown)
        end
    end
    expect first_score > 0, "At the end, show the record: the most pearls in one game."
    play_again
    repeat 100
        if is_over
            break
        end
        play 300 ms
    end
    play 1 s
    expect contains(numbers_in(seen_texts), first_score), "After a worse game, the record should still be " + first_score + "."
    stop
end
for lives from 3 to 1 by -1
    expect not is_over, "The game should go on until the third bite."
    if PART = "lives"
        expect contains(numbers_in(seen_texts), lives), "The screen should show how many lives are left: " + lives
        if lives = 1
            stop
        end
    end
    meet_shark
    play 2 s
end
expect is_over, "When the lives run out, the diver should vanish until space is pressed."
if PART = "again"
    hold ["left"], 100 ms
    play_again
    before = diver_spot
    hold ["right"], 200 ms
    expect diver_spot <> before, "The arrows should work in the new game too."
end

helper is_over
    for spot in spots([diver, diver_2])
        last_spot = spot
        return false
    end
    return true
end

helper play_again
    // Nothing should touch the diver in the moment when he comes back.
    repeat 100
        is_near = false
        for spot in spots([pearl, shark, shark_2])
            is_near = is_near or gap(spot, last_spot) < 85 or gap(spot, [292, 160]) < 85
        end
        if not is_near
            break
        end
        play 100 ms
    end
    repeat 20
        hold ["space"], 50 ms
        repeat 5
            if not is_over and contains(numbers_in(seen_texts), 0) and contains(numbers_in(seen_texts), 3)
                return
            end
            play 50 ms
        end
    end
    expect false, "Space should bring the diver back, with 3 lives and 0 pearls."
end

// Plays until the shark is about to bite.
helper meet_shark
    repeat 150
        play 100 ms
        for spot in spots([shark, shark_2])
            if gap(spot, diver_spot) < 100
                return
            end
        end
    end
    expect false, "The shark should keep swimming at the diver."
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
