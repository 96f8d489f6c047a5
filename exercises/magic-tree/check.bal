const PART = "crown"

play_on
repeat 500
    if not is_waiting or has_blossom(-30) and has_blossom(30)
        break
    end
    send_key "space"
    play_on
end
branches = []
if PART = "fork"
    branch 292, 265, 0, 75, 2
    expect pixel(277, 240) <> brown and pixel(307, 240) <> brown, "There is something here that is no part of the tree.", 7, 8
else
    branch 292, 265, 0, 75, 6
    drawing = seen_drawing
    for i from 0 to length(drawing) - 1 by 7
        spot = drawing[i]
        if (spot[2] = pink) = (PART = "blossom")
            expect is_on_tree(spot[0], spot[1], spot[2]), "There is something here that is no part of the tree.", column_at(spot[0]), row_at(spot[1])
        end
    end
end

helper branch(x, y, angle, size, levels)
    tip_x = x + size * sin(angle)
    tip_y = y - size * cos(angle)
    column = column_at(round(tip_x))
    row = row_at(round(tip_y))
    append branches, [x, y, sin(angle), -cos(angle), size, levels]
    if PART <> "blossom"
        // A blossom may cover a twig.
        expect is_near((x + tip_x) / 2, (y + tip_y) / 2, brown) or size < 30 and is_near((x + tip_x) / 2, (y + tip_y) / 2, pink), "A brown branch should end in the marked cell. Does the turtle come back after each branch?", column, row
    else if levels = 1
        expect is_near(tip_x, tip_y, pink), "A pink blossom is missing at the end of a twig here.", column, row
    end
    if levels > 1
        branch tip_x, tip_y, angle - 30, size * 0.7, levels - 1
        branch tip_x, tip_y, angle + 30, size * 0.7, levels - 1
    end
end

// Wood lies along a branch, which may be thicker low down, and a blossom at the end of a twig.
helper is_on_tree(x, y, colour)
    for one in branches
        along = one[4]
        if colour = brown
            along = min(along, max(0, (x - one[0]) * one[2] + (y - one[1]) * one[3]))
        end
        if distance(x, y, one[0] + along * one[2], one[1] + along * one[3]) <= 5.5 + one[5]
            if colour = brown or colour = pink and one[5] = 1
                return true
            end
        end
    end
    return false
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

helper has_blossom(angle)
    x = 292
    y = 265
    for levels from 0 to 5
        x += 75 * power(0.7, levels) * sin(angle * levels)
        y -= 75 * power(0.7, levels) * cos(angle * levels)
    end
    return is_near(x, y, pink)
end
