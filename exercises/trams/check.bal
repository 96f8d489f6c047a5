// Draws tracks with the mouse, and follows the trams frame by frame.

const PART = "track"
const START = [100, 120]

// The corners of the track that has been drawn.
route = [START]
mouse = START
trams = []
// When a tram last moved.
moved_at = 0
// The track is a little shorter than D1 without its last corner, and a little longer with it.
short_track = [[540, 120], [540, 400], [280, 400]]
last_corner = [240, 400]
spacing = 300
if PART = "constants"
    // These go with the constants of the second world in exercise.toml.
    short_track = [[480, 120]]
    last_corner = [520, 120]
    spacing = 90
end

play_on 2 s
expect screen_width >= 640 and screen_height >= 480, "Make the screen 640 pixels wide and 480 high."
if PART = "track"
    watch_track
else if PART = "length"
    watch_length
else if PART = "first"
    watch_first
else if PART = "facing"
    watch_facing
else if PART = "stop"
    watch_stop
else if PART = "closed"
    watch_closed
else if PART = "group"
    draw_long_track
else
    draw_long_track
    watch_births
end

helper watch_track
    on_track = [[130, 120], [280, 120], [300, 150], [300, 260], [340, 300], [430, 300]]
    off_track = [[50, 60], [350, 90], [400, 180], [400, 240], [200, 210]]
    before = patches(on_track + off_track)
    press_at START
    drag [[300, 120]]
    release
    hover [500, 60]
    hover [500, 180]
    hover [300, 180]
    press_at [300, 300]
    drag [[460, 300]]
    release
    after = patches(on_track + off_track)
    expect after[0] <> before[0] and after[1] <> before[1], "Dragging with the left button should draw a line."
    for i from 2 to 5
        expect after[i] <> before[i], "When the button is pressed somewhere else, the line should go on from its end."
    end
    expect part(after, 6) = part(before, 6), "Draw the track only from the first press, and only while the button is down."
end

helper watch_length
    press_at START
    drag [[340, 120]]
    expect_length 240
    release
    hover [500, 60]
    press_at [460, 280]
    drag [[460, 410]]
    expect_length 570
end

helper expect_length(wanted)
    for words in seen_texts
        digits = ""
        for symbol in words + " "
            if contains("0123456789", symbol)
                digits += symbol
            else if digits <> "" and abs(number(digits) - wanted) <= 3
                return
            else
                digits = ""
            end
        end
    end
    fail "Write the track's length as a number. It should be " + wanted + "."
end

helper watch_first
    draw_long_track
    while furthest() < 500
        ride
    end
end

// A tram has to look the same from its own point of view, whichever way it goes.
helper watch_facing
    draw_long_track
    model = nothing
    for stretch in [[150, 1, 0], [560, 0, 1], [830, -1, 0]]
        while furthest() < stretch[0]
            ride
        end
        if model = nothing
            model = view(leader(), 1, 0)
        end
        best = 0
        for i from 0 to 8
            seen = view([leader()[0] + i mod 3 - 1, leader()[1] + i div 3 - 1], stretch[1], stretch[2])
            best = max(best, likeness(model, seen))
        end
        expect best > 0.7, "A tram should always face the track's next point."
    end
end

// The colours of a tram's picture, from its back to its front.
helper view(spot, dx, dy)
    colours = []
    for along from -12 to 12 by 2
        for across from -12 to 12 by 2
            x = spot[0] + along * dx - across * dy
            y = spot[1] + along * dy + across * dx
            if seen_colour(x, y) = pixel(x, y)
                append colours, nothing
            else
                append colours, seen_colour(x, y)
            end
        end
    end
    return colours
end

helper likeness(one, other)
    same = 0
    total = 0
    for i from 0 to length(one) - 1
        if one[i] <> nothing or other[i] <> nothing
            total += 1
            if one[i] = other[i]
                same += 1
            end
        end
    end
    return same / max(1, total)
end

helper watch_births
    while furthest() < 2.5 * spacing
        ride
    end
    places = sort(distances())
    expect length(places) = 3, "Each time the newest tram has gone D2, one more should be born."
    for i from 0 to 1
        expect abs(places[i + 1] - places[i] - spacing) <= 3 + spacing / 20, "The trams should be D2 apart."
    end
end

helper watch_stop
    draw_long_track
    while furthest() < route_length() - 3
        ride
    end
    watch 1 s
    standing = trams
    watch 2 s
    expect length(trams) > 1, "Each time the newest tram has gone D2, one more should be born."
    expect trams = standing and furthest() > route_length() - 4, "When the first tram reaches the end of the track, all should stop."
    before = sort(distances())
    press_at [mouse[0], 300]
    release
    while furthest() < before[length(before) - 1] + 50
        ride
    end
    after = sort(distances())
    expect length(after) = length(before), "Each time the newest tram has gone D2, one more should be born."
    for i from 0 to length(before) - 1
        expect after[i] > before[i] + 40, "When the track grows, all the trams should go on."
    end
end

helper watch_closed
    press_at START
    // The end is near the start here, but there is no tram yet.
    drag [[106, 120], [470, 120], [540, 190], [540, 330], [470, 400], [170, 400], [100, 330], [100, 134]]
    release
    expect trams <> [], "When the track is D1 long, a tram should be born. The track cannot close before that."
    while length(trams) < 4
        expect furthest() < 1100, "Until the track's end is nearer than 10 to its start, new trams should be born."
        ride
    end
    press_at [100, 126]
    release
    append route, START
    before = patches([[200, 193], [300, 260], [350, 260]])
    send_move 300, 260
    send_down "click"
    watch 200 ms
    send_move 400, 260
    watch 200 ms
    release
    expect patches([[200, 193], [300, 260], [350, 260]]) = before, "When the track's end is nearer than 10 to its start, drawing should end."
    // The first two trams go on into their second lap.
    for spot in [[100, 160], [130, 120], [100, 160], [130, 120]]
        while not is_tram_at(spot)
            ride
            expect length(trams) = 4, "On a closed track, the same trams should go round, and no more should be born."
        end
    end
end

helper draw_long_track
    press_at START
    drag short_track
    watch 1 s
    expect trams = [], "No tram should be seen until the track is D1 long."
    drag [last_corner]
    release
    watch 300 ms
    expect trams <> [], "When the track is D1 long, a tram should be born: a visible turtle."
end

// Plays a moment in which the trams have to keep going.
helper ride
    watch 100 ms
    expect play_time < moved_at + 2 s and play_time < 300 s, "The trams should keep going while there is track ahead of them."
    for tram in trams
        expect distance_along(tram) <> nothing, "The trams should stay on the track."
    end
end

helper watch(duration)
    repeat round(duration * 60 / 1000)
        play 10 ms
        if PART <> "track" and PART <> "length"
            look_at_trams
        end
    end
end

helper look_at_trams
    old_trams = trams
    trams = []
    for figure in seen_sprites
        if tortoise_top <= figure[0] <= green_tram
            append trams, [figure[1], figure[2]]
        end
    end
    if trams = old_trams
        return
    end
    moved_at = play_time
    for tram in trams
        if not is_near_any(tram, old_trams, 1.5)
            expect length(trams) > length(old_trams), "A tram should never move by more than 1 in a frame."
            expect gap(tram, START) < 3, "A tram should be born at the start of the track. Hide any turtle that is not a tram."
        end
    end
end

helper is_tram_at(spot)
    return is_near_any(spot, trams, 6)
end

helper is_near_any(spot, others, reach)
    for other in others
        if gap(spot, other) < reach
            return true
        end
    end
    return false
end

helper distances
    found = []
    for tram in trams
        expect distance_along(tram) <> nothing, "The trams should stay on the track."
        append found, distance_along(tram)
    end
    return found
end

helper furthest
    return max([0] + distances())
end

helper leader
    return trams[find(distances(), furthest())]
end

// How far a point is from the start, along the track; nothing if it is off the track.
helper distance_along(spot)
    passed = 0
    for i from 1 to length(route) - 1
        piece = gap(route[i - 1], route[i])
        dx = (route[i][0] - route[i - 1][0]) / piece
        dy = (route[i][1] - route[i - 1][1]) / piece
        along = (spot[0] - route[i - 1][0]) * dx + (spot[1] - route[i - 1][1]) * dy
        across = (spot[0] - route[i - 1][0]) * dy - (spot[1] - route[i - 1][1]) * dx
        if -3 <= along <= piece + 3 and abs(across) <= 3
            return passed + along
        end
        passed += piece
    end
    return nothing
end

helper route_length
    total = 0
    for i from 1 to length(route) - 1
        total += gap(route[i - 1], route[i])
    end
    return total
end

helper press_at(spot)
    hover spot
    if spot <> START
        append route, spot
    end
    send_down "click"
    watch 200 ms
end

helper release
    send_up "click"
    watch 200 ms
end

helper hover(spot)
    mouse = spot
    send_move spot[0], spot[1]
    watch 100 ms
end

// The mouse rests at each corner, so that a slow program does not miss it.
helper drag(corners)
    for corner in corners
        append route, corner
        origin = mouse
        moves = round_up(gap(origin, corner) / 40)
        for i from 1 to moves
            send_move origin[0] + (corner[0] - origin[0]) * i div moves, origin[1] + (corner[1] - origin[1]) * i div moves
            watch 20 ms
        end
        hover corner
    end
end

// The colours around each of the points.
helper patches(spots)
    found = []
    for spot in spots
        colours = []
        for i from 0 to 120
            append colours, pixel(spot[0] + i mod 11 - 5, spot[1] + i div 11 - 5)
        end
        append found, colours
    end
    return found
end

helper gap(one, other)
    return distance(one[0], one[1], other[0], other[1])
end
