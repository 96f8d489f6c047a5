const PART = "star"

play_on
repeat 500
    if not is_waiting or is_near(273, 159, yellow) and is_near(311, 159, yellow) and is_near(261, 123, yellow) and is_near(323, 123, yellow) and is_near(292, 100, yellow)
        break
    end
    send_key "space"
    play_on
end
corners = [[192, 100]]
for side from 1 to 5
    angle = 90 + 144 * (side - 1)
    x = corners[side - 1][0]
    y = corners[side - 1][1]
    wide = 0
    repeat 40
        x += 5 * sin(angle)
        y -= 5 * cos(angle)
        expect is_near(x, y, yellow), "A yellow line should pass through here. It is line number " + side + ".", column_at(x), row_at(y)
        if pixel(x, y - 12) = yellow or pixel(x, y + 12) = yellow
            wide += 1
        end
    end
    if PART = "line"
        expect wide < 20, "There is too much yellow here. Draw just a line.", 7, 3
        stop
    end
    append corners, [x, y]
end
for spot in seen_drawing
    expect is_on_star(spot[0], spot[1]), "There is something here that is no part of the star.", column_at(spot[0]), row_at(spot[1])
end

helper is_near(x, y, colour)
    for i from -2 to 2
        for j from -2 to 2
            if pixel(round(x) + i, round(y) + j) = colour
                return true
            end
        end
    end
    return false
end

// A pen may be up to 15 points wide.
helper is_on_star(x, y)
    for i from 0 to 4
        dx = (corners[i + 1][0] - corners[i][0]) / 200
        dy = (corners[i + 1][1] - corners[i][1]) / 200
        along = min(200, max(0, (x - corners[i][0]) * dx + (y - corners[i][1]) * dy))
        if distance(x, y, corners[i][0] + along * dx, corners[i][1] + along * dy) <= 9
            return pixel(x, y) = yellow
        end
    end
    return false
end
