const PART = "balls"

play_on
repeat 500
    if not is_waiting or is_drawn
        break
    end
    send_key "space"
    play_on
end
if PART = "balls"
    snowball 200, 42
    snowball 133, 32
    snowball 84, 23
    for spot in seen_drawing
        x = spot[0]
        y = spot[1]
        is_hat = spot[2] <> white and 242 < x < 342 and 18 < y < 86
        expect is_hat or distance(x, y, 292, 200) < 45 or distance(x, y, 292, 133) < 35 or distance(x, y, 292, 84) < 26, "This is outside the snowman. Are the balls round, and is there nothing around him?", column_at(x), row_at(y)
    end
else if PART = "face"
    expect is_disc(284, 79, 3, black) and is_disc(300, 79, 3, black), "Check the place and the size of the eyes. Are both black, and drawn after the head?", 7, 2
    expect is_disc(292, 89, 4, orange), "An orange nose with the radius 4 should be at the point 292, 89.", 7, 3
else
    for x from 276 to 307
        for y from 40 to 59
            expect pixel(x, y) = red, "The red hat is missing, too small or in the wrong place.", 7, 1
        end
    end
    for spot in [[270, 45], [314, 45], [270, 62], [314, 62], [292, 34], [292, 70]]
        expect pixel(spot[0], spot[1]) <> red, "The hat is too big. It should be 36 wide and 28 high.", 7, 1
    end
end

// Buttons, the face and the hat may cover some of a ball.
helper snowball(y, radius)
    whites = 0
    for angle from 0 to 350 by 10
        for share in [0.3, 0.6, 0.9]
            if pixel(292 + share * radius * sin(angle), y + share * radius * cos(angle)) = white
                whites += 1
            end
        end
    end
    is_wide = pixel(295 - radius, y) = white and pixel(289 + radius, y) = white
    expect is_wide and whites > 70, "Check the place, the size and the colour of the ball with the radius " + radius + ".", 7, row_at(y)
end

// It may be a point off, but it is no square.
helper is_disc(x, y, radius, colour)
    corners = 0
    for way in [[1, 1], [1, -1], [-1, 1], [-1, -1]]
        if pixel(x + way[0], y + way[1]) <> colour or pixel(x + way[0] * (radius + 3), y) = colour
            return false
        end
        if pixel(x + way[0] * radius, y + way[1] * radius) = colour and pixel(x + way[0] * (radius + 1), y) <> colour
            corners += 1
        end
    end
    return corners < 4
end

helper is_drawn
    for spot in [[260, 200, white], [268, 133, white], [274, 88, white], [284, 79, black], [300, 79, black], [292, 89, orange], [292, 50, red]]
        if pixel(spot[0], spot[1]) <> spot[2]
            return false
        end
    end
    return true
end
