const PART = "balls"

play_on
if PART = "balls"
    snowball 200, 42
    snowball 133, 32
    snowball 84, 23
else if PART = "face"
    expect pixel(284, 79) = black and pixel(300, 79) = black, "An eye is missing. Are both black, and drawn after the head?", 7, 2
    expect pixel(292, 89) = orange, "An orange nose should be at the point 292, 89.", 7, 3
else
    expect pixel(276, 40) = red and pixel(307, 40) = red and pixel(276, 59) = red and pixel(307, 59) = red, "The red hat is missing, too small or in the wrong place.", 7, 1
    expect pixel(270, 45) <> red and pixel(314, 45) <> red and pixel(292, 73) <> red, "The hat is too big. It should be 36 wide and 28 high.", 7, 1
end

helper snowball(y, radius)
    for side in [-1, 1]
        expect pixel(292 + side * (radius - 3), y) = white and pixel(292 + side * (radius + 4), y) <> white, "Check the place, the size and the colour of the ball with the radius " + radius + ".", 7, row_at(y)
    end
end
