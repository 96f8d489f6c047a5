const PART = "crown"
branches = []
tips = []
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
    if not is_waiting or PART <> "crown"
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
    for spot in [[292, 195], [292, 205], [279, 167], [305, 167]]
        if not contains([black, dark_blue], pixel(spot[0], spot[1])) or is_near(spot[0], spot[1], brown)
            return seen_drawing = []
        end
    end
    return true
end

helper is_drawn
    return has_blossom(-30) and has_blossom(30)
end

helper judge
    branches = []
    tips = []
    if PART = "fork"
        branch 292, 265, 0, 75, 2
        expect not is_shade(pixel(277, 240), brown) and not is_shade(pixel(307, 240), brown), "There is something here that is no part of the tree.", 7, 8
        return
    end
    branch 292, 265, 0, 75, 6
    for tip in tips
        expect is_disc(tip[0], tip[1]), "A blossom should be a filled circle with the radius 4.", column_at(round(tip[0])), row_at(round(tip[1]))
    end
    drawing = seen_drawing
    for i from 0 to length(drawing) - 1 by 7
        spot = drawing[i]
        if PART = "crown" or is_shade(spot[2], pink)
            expect is_on_tree(spot[0], spot[1], spot[2]), "There is something here that is no part of the tree.", column_at(spot[0]), row_at(spot[1])
        end
    end
end

// Any shade that a child would call by this name will do.
helper is_shade(colour, wanted)
    mix = colour_parts(colour)
    r = mix[0]
    g = mix[1]
    b = mix[2]
    if wanted = brown
        return 60 <= r <= 210 and r - b >= 30 and g >= b and 0.25 * r <= g <= 0.8 * r
    end
    return r >= 200 and r - g >= 25 and b >= 120 and g - 10 <= b <= r + 10
end

helper is_tree(x, y)
    colour = pixel(round(x), round(y))
    return is_shade(colour, brown) or is_shade(colour, pink)
end

helper is_crossed(x, y, angle)
    for aside in [0, 0.5, -0.5, 1, -1, 1.5, -1.5, 2, -2]
        if is_tree(x + aside * cos(angle), y + aside * sin(angle))
            return true
        end
    end
    return false
end

helper is_disc(x, y)
    for angle from 0 to 315 by 45
        if not is_tree(x + 1.6 * sin(angle), y + 1.6 * cos(angle))
            return false
        end
    end
    // Only a blossom that touches no other shows its whole shape.
    for one in tips
        if 0 < distance(x, y, one[0], one[1]) < 12.5
            return true
        end
    end
    all_x = []
    all_y = []
    for i from round(x) - 6 to round(x) + 6
        for j from round(y) - 6 to round(y) + 6
            if distance(x, y, i, j) < 6.4 and is_shade(pixel(i, j), pink)
                append all_x, i
                append all_y, j
            end
        end
    end
    corners = 0
    for i in [min(all_x), max(all_x)]
        for j in [min(all_y), max(all_y)]
            if is_shade(pixel(i, j), pink)
                corners += 1
            end
        end
    end
    return corners < 3 and 6 <= max(max(all_x) - min(all_x), max(all_y) - min(all_y)) <= 10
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
        gaps = 0
        for along from 1 to round_down(size)
            if not is_crossed(x + along * sin(angle), y - along * cos(angle), angle) and not is_crossed(x + (along - 0.5) * sin(angle), y - (along - 0.5) * cos(angle), angle)
                gaps += 1
            end
        end
        expect gaps <= 2 + size / 15, "This branch has gaps, or is too short.", column, row
    else if levels = 1
        append tips, [tip_x, tip_y]
        expect is_near(tip_x, tip_y, pink), "A pink blossom is missing at the end of a twig here.", column, row
    end
    if levels > 1
        branch tip_x, tip_y, angle - 30, size * 0.7, levels - 1
        branch tip_x, tip_y, angle + 30, size * 0.7, levels - 1
    end
end

// Wood lies along a branch, which may be thicker low down, and a blossom at the end of a twig.
helper is_on_tree(x, y, colour)
    is_wood = is_shade(colour, brown)
    slack = 0
    // A blossom that is only a little off costs just the part about blossoms.
    if PART = "crown" and not is_wood
        slack = 12
    end
    for one in branches
        along = one[4]
        if is_wood
            along = min(along, max(0, (x - one[0]) * one[2] + (y - one[1]) * one[3]))
        end
        if distance(x, y, one[0] + along * one[2], one[1] + along * one[3]) <= 5.5 + one[5] + slack
            if is_wood or one[5] = 1 and is_shade(colour, pink)
                return true
            end
        end
    end
    return false
end

helper is_near(x, y, colour)
    for i from -2 to 2
        for j from -2 to 2
            if is_shade(pixel(round(x) + i, round(y) + j), colour)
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
