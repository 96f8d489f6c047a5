const PART = "star"

play_on
x = 192
y = 100
for side from 1 to 5
    angle = 90 + 144 * (side - 1)
    repeat 10
        x += 20 * sin(angle)
        y -= 20 * cos(angle)
        expect is_near(x, y, yellow), "A yellow line should pass through here. It is line number " + side + ".", column_at(round(x)), row_at(round(y))
    end
    if PART = "line"
        stop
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
