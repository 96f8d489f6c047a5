const PART = "across"

play 200 ms
if PART = "across"
    expect swims("left", 0, -1), "The left arrow should move the diver to the left."
    expect swims("right", 0, 1), "The right arrow should move the diver to the right."
else if PART = "depth"
    expect swims("up", 1, -1), "The up arrow should move the diver up."
    expect swims("down", 1, 1), "The down arrow should move the diver down."
else
    reach "left", 0, -1, 0
    reach "down", 1, 1, 290
    reach "right", 0, 1, 585
    reach "up", 1, -1, 29
    expect swims("left", 0, -1) and swims("down", 1, 1), "The diver is stuck at the edge."
end

helper swims(which, axis, way)
    before = diver_spot
    hold [which], 400 ms
    play 300 ms
    after = diver_spot
    return (after[axis] - before[axis]) * way > 2 * abs(after[1 - axis] - before[1 - axis])
end

// Presses an arrow again and again, until the diver gets no further.
helper reach(which, axis, way, edge)
    closest = 1000
    idle = 0
    repeat 300
        hold [which], 100 ms
        here = diver_spot
        expect 0 <= here[0] <= 585 and 29 <= here[1] <= 290, "The diver has swum out of the sea here.", column_at(min(584, max(0, here[0]))), row_at(min(289, max(0, here[1])))
        idle += 1
        if (edge - here[axis]) * way < closest
            closest = (edge - here[axis]) * way
            idle = 0
        else if idle > 4
            break
        end
    end
    expect closest < 70, "The diver should be able to swim to every edge of the sea."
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
