scene "start"
outline = rgb(31, 24, 51)
gold = rgb(255, 207, 63)
// The legs.
for foot in [324, 396]
    line 360, 170, foot, 224, outline, 9
    line 360, 170, foot, 224, gold, 6
end
// The frame and the glass.
filled_ellipse 307, 57, 106, 152, outline
filled_ellipse 309, 59, 102, 148, gold
filled_ellipse 317, 67, 86, 132, rgb(196, 96, 28)
filled_ellipse 319, 69, 82, 128, rgb(143, 211, 255)
line 333, 112, 358, 84, white, 4
line 334, 125, 368, 87, white, 2
draw crown, 341, 38
draw sparkle_3, 364, 106
// Baltík's reflection.
draw 100011, 340, 152
