// Types a name, finds a way round the track, and leads the car along it with the mouse.

const PART = "a"
const PLAYER = "Jiří Ďurďa"
// The way round is made of points that are this many pixels apart.
const GRID = 10
// The longest moment to get ready after Enter.
const READY = 5500 ms

mouse = [0, 0]

repeat 600
    play_on 100 ms
    if has_ended or is_waiting or car_place <> nothing
        break
    end
end
if is_waiting or car_place = nothing
    send_text PLAYER
    play 3 s
end
if PART = "b"
    expect_name
    stop
end
if start_place <> nothing
    point_at start_place
end
send_key "enter"
enter_time = play_time
start_time = enter_time
play 500 ms
expect start_place <> nothing, "Show the start line as a sprite on a dark grey road."
if PART = "a"
    find_route
    stop
end
while car_place = nothing and play_time < enter_time + READY and not has_ended
    let_get_ready
end
expect car_place <> nothing, "After the name, show the car as a sprite or a turtle."
first_place = car_place
if PART = "c"
    expect gap(car_place, start_place) <= 40, "The car should appear on the start line."
    watch_limit
else if PART = "d"
    watch_crash find_route
else
    watch_result find_route, random(1, 3)
end

helper expect_name
    for typed in seen_labels
        if contains(typed[0], PLAYER)
            for label in seen_labels
                is_above = 0 < typed[2] - label[2] <= label[4] + 40
                if is_above and label[1] < typed[1] + typed[3] and typed[1] < label[1] + label[3]
                    return
                end
            end
            fail "Write a label right above the place where the name is typed."
        end
    end
    fail "Ask for the name at a point of the screen, and show it as it is typed."
end

// The limit may stand at 30 for a moment, or until the car sets off.
helper watch_limit
    while not shows_limit(30) and play_time < enter_time + READY and not has_ended
        let_get_ready
    end
    expect_limit 30
    play 5 s
    if shows_limit(25)
        return
    end
    slide [mouse[0] + 30, mouse[1]], false
    repeat 60
        if not shows_limit(25)
            let_get_ready
        end
    end
    expect_limit 25
    play 5 s
    expect_limit 20
end

helper let_get_ready
    start_time = play_time - 500 ms
    if is_waiting
        send_key "space"
    end
    play 100 ms
end

helper expect_limit(seconds)
    expect lap_top < screen_height, "Write in blue that this is lap 1."
    expect shows_limit(seconds), "Under the lap, count the seconds down from 30 in red, from the start of the race."
end

helper lap_top
    lap_y = screen_height
    for label in seen_labels
        mix = colour_parts(label[5])
        if mix[2] > mix[1] + 30 and mix[1] >= mix[0] and contains(numbers_in(label[0]), 1)
            lap_y = min(lap_y, label[2])
        end
    end
    return lap_y
end

helper shows_limit(seconds)
    for label in seen_labels
        mix = colour_parts(label[5])
        found = numbers_in(label[0])
        is_red = mix[0] > max(mix[1], mix[2]) + 100
        if is_red and label[2] > lap_top and (contains(found, seconds) or contains(found, seconds - 1))
            return true
        end
    end
    return false
end

helper watch_crash(route)
    point_at car_place
    for i from 0 to length(route) - 1
        lead route[i]
        if i >= 20 and gap(route[i], route[i - 10]) > 60 and way_off(route[i]) <> nothing
            slide way_off(route[i]), false
            play 1 s
            crash = car_place
            expect gap(crash, mouse) > 25, "The car should stop at the edge of the track.", column_at(crash[0]), row_at(crash[1])
            point_at route[i - 10]
            play 1 s
            expect gap(crash, car_place) < 5, "After a crash, the car should stand until the mouse comes back for it."
            point_at crash
            play 200 ms
            for j from i to min(i + 20, length(route) - 1)
                lead route[j]
            end
            return
        end
    end
    fail "Make the track longer, with at least 50 pixels of land inside it."
end

// A point that is 45 pixels off the road, straight from a point on it, or nothing.
helper way_off(spot)
    for way in [[0, -1], [0, 1], [-1, 0], [1, 0]]
        outside = 0
        for reach from 5 to 100 by 5
            goal = [spot[0] + reach * way[0], spot[1] + reach * way[1]]
            if pixel(goal[0], goal[1]) = nothing or outside > 0 and is_road(goal[0], goal[1])
                break
            else if not is_road(goal[0], goal[1])
                outside += 5
            end
            if outside = 45
                return goal
            end
        end
    end
    return nothing
end

helper watch_result(route, wanted)
    point_at car_place
    laps = 0
    // Another lap is begun only if there is time for it.
    while laps = 0 or laps < wanted and (play_time - start_time) / laps * (laps + 1) < 26 s
        for spot in route
            lead spot
        end
        laps += 1
    end
    for i from 0 to 5
        lead route[i]
    end
    expect play_time < start_time + 29 s, "The car should be fast enough to drive a lap in time."
    play start_time + 29400 ms - play_time
    old_labels = seen_labels
    play 2 s
    for label in seen_labels
        if not contains(old_labels, label) and contains(numbers_in(label[0]), laps)
            return
        end
    end
    fail "After 30 seconds, write a new text with the number of whole laps. It should be " + laps + "."
end

helper lead(goal)
    slide goal, true
end

// Moves the mouse slowly to a point. It can wait on the way for the car to catch up.
helper slide(goal, is_leading)
    while mouse <> goal
        share = min(1, 5 / gap(mouse, goal))
        point_at [round(mouse[0] + share * (goal[0] - mouse[0])), round(mouse[1] + share * (goal[1] - mouse[1]))]
        if is_leading
            wait_for_car
        end
    end
end

helper wait_for_car
    lag = 1000
    repeat 60
        old_lag = lag
        expect car_place <> nothing, "The car should follow the mouse along the road."
        lag = gap(car_place, mouse)
        if lag <= 12 or old_lag <= lag <= 25
            return
        end
        play 10 ms
    end
    if not has_set_off()
        expect false, "The car should follow the mouse along the road.", column_at(mouse[0]), row_at(mouse[1])
    end
end

// A car that has stood through a countdown is fetched again, until it follows.
helper has_set_off
    goal = mouse
    while play_time < enter_time + READY + 1 s and car_place = first_place and not has_ended
        point_at first_place
        let_get_ready
        slide goal, false
        play 100 ms
        if car_place <> first_place
            return true
        end
    end
    return false
end

helper point_at(spot)
    mouse = spot
    send_move spot[0], spot[1]
    play 10 ms
end

// A lap from the start line to the right, as far from the edges as it can be.
helper find_route
    for margin in [24, 20, 16, 12]
        route = route_within(margin)
        if route <> nothing
            return route
        end
    end
    fail "The track should be a closed, dark grey road, at least 40 pixels wide all the way round."
end

// Spreads over the road from the line until it comes to the line from behind.
helper route_within(margin)
    start = start_place
    came_from = list(screen_width div GRID + 1, list(screen_height div GRID + 1, nothing))
    queue = []
    on_line = road_across(start[0], start[1])
    for y from start[1] - (start[1] - on_line[0]) div GRID * GRID to on_line[1] by GRID
        if is_clear(start[0], y, margin)
            append queue, [start[0], y]
            came_from[start[0] div GRID][y div GRID] = []
        end
    end
    while queue <> []
        spot = remove(queue, 0)
        is_first = came_from[spot[0] div GRID][spot[1] div GRID] = []
        for way in [[GRID, 0], [0, GRID], [0, -GRID], [-GRID, 0]]
            x = spot[0] + way[0]
            y = spot[1] + way[1]
            if is_first and way[0] <= 0 or not is_clear(x, y, margin)
                continue
            else if came_from[x div GRID][y div GRID] = nothing
                came_from[x div GRID][y div GRID] = spot
                append queue, [x, y]
            else if came_from[x div GRID][y div GRID] = [] and way[0] > 0
                route = [[x, y]]
                while spot <> []
                    insert route, 0, spot
                    spot = came_from[spot[0] div GRID][spot[1] div GRID]
                end
                return route
            end
        end
    end
    return nothing
end

helper is_clear(x, y, margin)
    for angle from 0 to 315 by 45
        if not is_road(x + margin * sin(angle), y + margin * cos(angle))
            return false
        end
    end
    return is_road(x, y)
end

helper is_road(x, y)
    return pixel(x, y) = dark_grey
end

// The top and the bottom of the road at a point.
helper road_across(x, y)
    edges = [y, y]
    while is_road(x, edges[0] - 1)
        edges[0] -= 1
    end
    while is_road(x, edges[1] + 1)
        edges[1] += 1
    end
    return edges
end

// The middle of the road at the start line, or nothing.
helper start_place
    for figure in seen_sprites
        if finish_line_vertical <= figure[0] <= finish_kerb_left and is_road(figure[1], figure[2])
            edges = road_across(figure[1], figure[2])
            return [figure[1], (edges[0] + edges[1]) div 2]
        end
    end
    return nothing
end

helper car_place
    for figure in seen_sprites
        if red_formula_top <= figure[0] <= blue_formula_top
            return [figure[1], figure[2]]
        end
    end
    return nothing
end

helper gap(one, other)
    return distance(one[0], one[1], other[0], other[1])
end

helper numbers_in(words)
    found = []
    digits = ""
    for symbol in words + " "
        if contains("0123456789", symbol)
            digits += symbol
        else if digits <> ""
            append found, number(digits)
            digits = ""
        end
    end
    return found
end
