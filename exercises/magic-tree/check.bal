const PART = "crown"

play_on
if PART = "fork"
    branch 292, 265, 0, 75, 2
else
    branch 292, 265, 0, 75, 6
end

helper branch(x, y, angle, size, levels)
    tip_x = x + size * sin(angle)
    tip_y = y - size * cos(angle)
    column = column_at(round(tip_x))
    row = row_at(round(tip_y))
    if PART <> "blossom"
        // A blossom may cover a twig.
        expect is_near((x + tip_x) / 2, (y + tip_y) / 2, brown) or is_near((x + tip_x) / 2, (y + tip_y) / 2, pink), "A brown branch should end in the marked cell. Does the turtle come back after each branch?", column, row
    else if levels = 1
        expect is_near(tip_x, tip_y, pink), "A pink blossom is missing at the end of a twig here.", column, row
    end
    if levels > 1
        branch tip_x, tip_y, angle - 30, size * 0.7, levels - 1
        branch tip_x, tip_y, angle + 30, size * 0.7, levels - 1
    end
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
