const PART = "balls"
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
    if not is_waiting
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
    for spot in [[268, 133], [316, 133], [274, 88], [292, 50]]
        if not contains([black, dark_blue], pixel(spot[0], spot[1]))
            return false
        end
    end
    return true
end

helper judge
    if PART = "balls"
        snowball 200, 42
        snowball 133, 32
        snowball 84, 23
        for spot in seen_drawing
            x = spot[0]
            y = spot[1]
            expect distance(x, y, 292, 200) < 45 or distance(x, y, 292, 133) < 35 or distance(x, y, 292, 84) < 26 or is_on_hat(x, y) or is_by_hat(x, y), "This is outside the snowman. Are the balls round, and is there nothing around him?", column_at(x), row_at(y)
        end
    else if PART = "face"
        expect is_disc(284, 79, 3, black) and is_disc(300, 79, 3, black), "Check the place and the size of the eyes. Are both black, and drawn after the head?", 7, 2
        expect is_disc(292, 89, 4, orange), "An orange nose with the radius 4 should be at the point x 292, y 89.", 7, 3
    else
        for x from 275 to 308
            for y from 39 to 64
                expect is_shade(pixel(x, y), red) or distance(x, y, 292, 84) < 25, "The red hat is missing, too small or in the wrong place.", 7, 1
            end
        end
        for spot in seen_drawing
            x = spot[0]
            y = spot[1]
            expect y > 85 or is_on_hat(x, y) or y > 70 and distance(x, y, 292, 84) < 26 or not is_by_hat(x, y), "The hat is too big. It should be 36 wide and 28 high.", 7, 1
        end
    end
end

helper is_on_hat(x, y)
    return 272 <= x <= 311 and 36 <= y <= 67
end

helper is_by_hat(x, y)
    return 242 < x < 342 and 18 < y < 86 and is_shade(pixel(x, y), red)
end

// Any shade that a child would call by this name will do.
helper is_shade(colour, wanted)
    mix = colour_parts(colour)
    r = mix[0]
    g = mix[1]
    b = mix[2]
    if wanted = white
        return min(mix) >= 220 and max(mix) - min(mix) <= 25
    else if wanted = black
        return max(mix) <= 60
    else if wanted = red
        return r >= 130 and max(g, b) <= 0.4 * r and g - b < 0.3 * r
    end
    return r >= 200 and r - b >= 120 and 0.25 * (r - b) <= g - b < 0.72 * (r - b)
end

// Buttons, the face and the hat may cover some of a ball.
helper snowball(y, radius)
    whites = 0
    for angle from 0 to 350 by 10
        for share in [0.3, 0.6, 0.9]
            if is_shade(pixel(292 + share * radius * sin(angle), y + share * radius * cos(angle)), white)
                whites += 1
            end
        end
    end
    is_wide = is_shade(pixel(295 - radius, y), white) and is_shade(pixel(289 + radius, y), white)
    expect is_wide and whites > 70, "Check the place, the size and the colour of the ball with the radius " + radius + ".", 7, row_at(y)
end

// It may be a point off, but it is no square.
helper is_disc(x, y, radius, colour)
    lefts = reach(x, y, -1, 0, colour)
    rights = reach(x, y, 1, 0, colour)
    ups = reach(x, y, 0, -1, colour)
    downs = reach(x, y, 0, 1, colour)
    if min(lefts, rights, ups, downs) < 1 or abs(lefts + rights - 2 * radius) > 2 or abs(ups + downs - 2 * radius) > 2
        return false
    end
    for spot in [[x - lefts, y - ups], [x + rights, y - ups], [x - lefts, y + downs], [x + rights, y + downs]]
        if not is_shade(pixel(spot[0], spot[1]), colour)
            return true
        end
    end
    return false
end

helper reach(x, y, dx, dy, colour)
    for i from 0 to 10
        if not is_shade(pixel(x + i * dx, y + i * dy), colour)
            return i - 1
        end
    end
    return 10
end

helper is_drawn
    for spot in [[260, 200, white], [268, 133, white], [274, 88, white], [284, 79, black], [300, 79, black], [292, 89, orange], [292, 50, red]]
        if not is_shade(pixel(spot[0], spot[1]), spot[2])
            return false
        end
    end
    return true
end
