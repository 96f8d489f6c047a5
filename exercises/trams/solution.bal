// Draw a track with the mouse, and trams set off along it.

const D1 = 1000  // the track's length at which the first tram is born
const D2 = 300  // how far a tram goes before the next one is born
const SLEEPERS = 8  // the steps from one sleeper to the next
const TRAM_SHAPES = [red_tram, blue_tram, yellow_tram, green_tram]

// The track's points are one step apart, so a tram goes on by one point in each frame.
track = []
closed = false
// The place where the button is let go belongs to the track too.
was_down = false
trams = new_group
// How many steps the first tram has made. Each of the others is D2 behind the one before.
gone = 0

hide
screen 640, 480
draw_lawn
draw_bars
repeat forever
    if (mouse_down or was_down) and not closed
        follow_mouse
    end
    was_down = mouse_down
    if length(trams) > 0 and not is_at_end()
        drive
    end
    if track_length >= D1 and gone >= length(trams) * D2 and not closed
        add_tram
    end
    if length(trams) > 0 and not closed and gap(track_end, track[0]) < 10
        close_track
    end
    show_status
    next_frame
end

helper follow_mouse
    spot = [max(0, min(mouse_x, screen_width - 1)), max(0, min(mouse_y, screen_height - 1))]
    if track = []
        append track, spot
        draw_track 0, 0
    else if gap(track_end, spot) >= 5
        // Shorter pieces would make the track shaky.
        lay_to spot
    end
end

helper lay_to(spot)
    first = track_length
    origin = track_end
    angle = angle_to(origin, spot)
    for i from 1 to round_down(gap(origin, spot))
        append track, [origin[0] + i * sin(angle), origin[1] - i * cos(angle)]
    end
    draw_track first, track_length
end

helper close_track
    lay_to track[0]
    closed = true
    hide_pointer
end

helper add_tram
    tram = new_member(trams, track[0][0], track[0][1])
    pen_up trams
    turtle_shape tram, TRAM_SHAPES[(length(trams) - 1) mod 4]
    aim tram, point(1)[0], point(1)[1]
end

helper drive
    gone += 1
    for i from 0 to length(trams) - 1
        spot = point(gone - i * D2)
        next_spot = point(gone - i * D2 + 1)
        go_to trams[i], spot[0], spot[1]
        if next_spot <> spot
            aim trams[i], next_spot[0], next_spot[1]
        end
    end
end

// The point that is so many steps from the start. A closed track goes round and round.
helper point(steps)
    if closed
        return track[steps mod length(track)]
    end
    return track[max(0, min(steps, length(track) - 1))]
end

helper is_at_end
    return gone = track_length and not closed
end

helper track_length
    return max(0, length(track) - 1)
end

helper track_end
    return track[track_length]
end

helper gap(one, other)
    return distance(one[0], one[1], other[0], other[1])
end

helper angle_to(one, other)
    return direction(one[0], one[1], other[0], other[1])
end

helper draw_lawn
    for y from 0 to screen_height by 29
        for x from 0 to screen_width by 39
            draw lawn, x, y
            if random(1, 6) = 1
                draw pick([lawn_daisies, lawn_tufts, meadow]), x, y
            end
        end
    end
end

// The track is drawn from sleeper to sleeper. New gravel covers some old rails, so those are drawn again.
helper draw_track(first, last)
    first -= first mod SLEEPERS
    for steps from first - SLEEPERS to last by SLEEPERS
        join_spots point(steps), point(steps + SLEEPERS), rgb(216, 200, 156), 20
    end
    for steps from first - 3 * SLEEPERS to last + 2 * SLEEPERS by SLEEPERS
        here = across(steps)
        behind = across(steps - SLEEPERS)
        join_spots here[0], here[3], brown, 2
        join_spots behind[1], here[1], dark_grey, 2
        join_spots behind[2], here[2], dark_grey, 2
    end
    filled_circle track[0][0], track[0][1], 13, dark_grey
    circle track[0][0], track[0][1], 13, yellow, 3
    draw_bars
end

// Four points across the track: a sleeper's end, the two rails, and its other end.
helper across(steps)
    middle = point(steps)
    angle = angle_to(point(steps - SLEEPERS), point(steps + SLEEPERS))
    spots = []
    for offset in [-7, -4, 4, 7]
        append spots, [middle[0] + offset * cos(angle), middle[1] + offset * sin(angle)]
    end
    return spots
end

helper join_spots(one, other, colour, thickness)
    line one[0], one[1], other[0], other[1], colour, thickness
end

helper draw_bars
    filled_rectangle 0, 0, 640, 24, dark_blue
    filled_rectangle 0, 456, 640, 24, dark_blue
end

helper show_status
    write_centred "Length: " + track_length, 160, 4, yellow
    write_centred "Trams: " + length(trams), 480, 4, yellow
    write_centred advice, 320, 460
end

helper advice
    if closed
        return "The track is closed, and the trams go round and round."
    else if length(trams) = 0
        return "Hold the left mouse button and draw a long track."
    else if is_at_end()
        return "The trams have run out of track. Draw some more!"
    end
    return "Draw on, or lead the track into the yellow ring to close it."
end
