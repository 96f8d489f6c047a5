const PART = "star"
corners = []
play_on
repeat 500
    if not is_waiting or is_drawn
        break
    end
    send_key "space"
    play_on
end
judge
// After a key the picture may be cleared, but not spoilt.
for keys from 1 to 100
    // The other parts stop at the finished picture, so that the rules see what has drawn it.
    if not is_waiting or PART <> "star"
        break
    end
    send_key "space"
    play_on
    if is_cleared
        break
    else if keys = 1 or keys = 100 or not is_waiting
        judge
    end
end

helper is_cleared
    for spot in [[230, 100], [292, 100], [350, 100], [273, 159], [311, 159]]
        if not contains([black, dark_blue], pixel(spot[0], spot[1])) or is_near(spot[0], spot[1])
            return false
        end
    end
    return true
end

helper is_drawn
    return is_near(273, 159) and is_near(311, 159) and is_near(261, 123) and is_near(323, 123) and is_near(292, 100)
end

helper judge
    corners = [[192, 100]]
    for side from 1 to 5
        angle = 90 + 144 * (side - 1)
        x = corners[side - 1][0]
        y = corners[side - 1][1]
        wide = 0
        gaps = 0
        repeat 200
            x += sin(angle)
            y -= cos(angle)
            if not is_crossed(x, y, angle) and not is_crossed(x - sin(angle) / 2, y + cos(angle) / 2, angle)
                expect is_near(x, y), "A yellow line should pass through here. It is line number " + side + ".", column_at(x), row_at(y)
                gaps += 1
                expect gaps <= 12, "This line has gaps. Keep the pen down all the way.", column_at(x), row_at(y)
            end
            if side = 1 and (is_yellow(pixel(x, y - 12)) or is_yellow(pixel(x, y + 12)))
                wide += 1
            end
        end
        expect side > 1 or bumps < 8, "This line has gaps. Keep the pen down all the way.", 7, 3
        if PART = "line"
            expect wide < 150, "There is too much yellow here. Draw just a line.", 7, 3
            return
        end
        append corners, [x, y]
    end
    for spot in seen_drawing
        expect is_on_star(spot[0], spot[1]), "There is something here that is no part of the star.", column_at(spot[0]), row_at(spot[1])
    end
end

// Dots that touch each other still make a bumpy line.
helper bumps
    count = 0
    for column from 278 to 306
        if thickness(column) <> thickness(column + 1)
            count += 1
        end
    end
    return count
end

helper thickness(column)
    count = 0
    for row from 92 to 108
        if is_yellow(pixel(column, row))
            count += 1
        end
    end
    return count
end

// Any shade that a child would call by this name will do.
helper is_yellow(colour)
    mix = colour_parts(colour)
    r = mix[0]
    g = mix[1]
    b = mix[2]
    return r >= 180 and r - b >= 70 and g - b >= 0.7 * (r - b) and g <= r + 25
end

helper is_crossed(x, y, angle)
    for aside in [0, 0.5, -0.5, 1, -1, 1.5, -1.5, 2, -2]
        if is_yellow(pixel(round(x + aside * cos(angle)), round(y + aside * sin(angle))))
            return true
        end
    end
    return false
end

helper is_near(x, y)
    for i from -2 to 2
        for j from -2 to 2
            if is_yellow(pixel(round(x) + i, round(y) + j))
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
            return is_yellow(pixel(x, y))
        end
    end
    return false
end
