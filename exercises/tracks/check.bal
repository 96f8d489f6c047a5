// Watches Baltík drive his two laps and carry the parts of the car.

const PART = "a"
const SHORTEST_LAP = 12
// A program that never ends is watched for this many of its moves.
const PATIENCE = 20000

if PART = "a"
    watch_lap []
else if PART = "b"
    watch_lap []
    watch_lap road_cells
    watch_pause
else
    wait_for_bank
    watch_building
end

// Plays until he has driven a lap on any track but the old one.
helper watch_lap(old_track)
    route = []
    reason = "Baltík should drive a whole lap of at least 12 cells."
    if old_track <> []
        reason = "Baltík should drive a whole lap of a second, different track."
    end
    repeat PATIENCE
        before = here
        play
        if has_ended and here = before or is_waiting and here = before
            break
        else if here = before
            continue
        end
        track = road_cells
        if track = old_track or steps_between(before, here) > 1
            route = []
        else if hindrance <> nothing
            is_driving = length(route) > 3 and track = route_track
            expect contains(track, here) or not is_driving, hindrance, wizard_x, wizard_y
            reason = hindrance
            route = []
        else
            // A lap begins afresh when he turns back.
            if route = [] or length(route) > 1 and route[length(route) - 2] = here
                route = [before]
                route_track = track
            end
            if contains(route, here) and length(route) - find(route, here) >= SHORTEST_LAP
                return
            end
            append route, here
        end
    end
    fail reason
end

// Why the step that he has just made is no part of a lap, or nothing.
helper hindrance
    cars = [driving_car, red_car, blue_car, open_car, rusty_car, formula_car, red_formula]
    cars += [purple_formula, parked_formula, red_formula_top, purple_formula_top, blue_formula_top]
    if not is_road(wizard_x, wizard_y)
        return "Baltík should stay on a track made of the road pieces of bank 4."
    else if not is_seen or not contains(cars, seen_costume)
        return "Baltík should turn into a car before he drives."
    else if seen_speed <> 7
        return "Baltík should drive at speed 7."
    end
    return nothing
end

helper watch_pause
    track = road_cells
    play_on 60 s
    expect not has_ended and road_cells = track, "After the second track, wait for a key or a click."
    send_down "click"
    play 200 ms
    send_up "click"
    play_on 10 s
    expect has_ended or road_cells <> track, "A click should end the wait, just as a key does."
end

helper wait_for_bank
    nudge_time = 0
    repeat PATIENCE
        if item(10, 0) = car_part_3 and length(parts_on_stage) = 10
            return
        else if has_ended
            break
        else if is_waiting or play_time > nudge_time
            send_key "space"
            nudge_time = play_time + 5 s
        end
        play
    end
    fail "After the key, show bank 21, and carry its parts at speed 8 at most."
end

helper watch_building
    pieces = parts_on_stage
    changes = 0
    repeat PATIENCE
        if has_ended or is_waiting or is_whole(pieces) and is_home
            break
        end
        before = here
        old_pieces = pieces
        play
        pieces = parts_on_stage
        if pieces <> old_pieces
            changes += 1
            expect_within_reach pieces, old_pieces
            expect_within_reach old_pieces, pieces
            expect length(pieces) <= 10, "Pick a part up before you put it in its place."
            expect length(pieces) >= 9, "Baltík should carry only one part at a time."
        end
        has_jumped = steps_between(before, here) > 1
        for action in seen_actions
            has_jumped = has_jumped or action[0] = "jump"
        end
        expect changes = 0 or not has_jumped and seen_speed <= 8, "Baltík should walk, at speed 8 at most, and not jump."
    end
    expect is_whole(pieces), "The car is not whole. Parts 1 to 5 go in a row, and 6 to 10 right under them."
    expect changes >= 9, "Baltík should walk up to a part to pick it up or put it down."
    expect is_home, "Baltík should end in the bottom left corner, facing east.", 0, 9
end

helper expect_within_reach(pieces, others)
    for piece in pieces
        is_near = is_seen and steps_between(piece, here) <= 1
        expect is_near or contains(others, piece), "Baltík should walk up to a part to pick it up or put it down.", piece[0], piece[1]
    end
end

// The column, the row and the item of each part.
helper parts_on_stage
    pieces = []
    for y from 0 to 9
        for x from 0 to 14
            if item(x, y) div 1000 = 21 and contains(parts_in_order, item(x, y))
                append pieces, [x, y, item(x, y)]
            end
        end
    end
    return pieces
end

helper parts_in_order
    upper_parts = [car_part_1, car_part_2, car_part_3, car_part_4, car_part_5]
    return upper_parts + [car_part_6, car_part_7, car_part_8, car_part_9, car_part_10]
end

helper is_whole(pieces)
    for i from 0 to length(pieces) - 1
        if i > 9 or pieces[i] <> [pieces[0][0] + i mod 5, pieces[0][1] + i div 5, parts_in_order[i]]
            return false
        end
    end
    return length(pieces) = 10
end

helper is_home
    return here = [0, 9] and facing = east
end

helper road_cells
    cells = []
    for y from 0 to 9
        for x from 0 to 14
            if is_road(x, y)
                append cells, [x, y]
            end
        end
    end
    return cells
end

helper is_road(x, y)
    return road_vertical <= item(x, y) <= track_start_horizontal or asphalt <= item(x, y) <= grid_slot
end

helper here
    return [wizard_x, wizard_y]
end

helper steps_between(one, other)
    return abs(one[0] - other[0]) + abs(one[1] - other[1])
end
