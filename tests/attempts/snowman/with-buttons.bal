// loses: nothing
filled_ellipse 250, 158, 84, 84
filled_ellipse 260, 101, 64, 64
filled_ellipse 269, 61, 46, 46
filled_rectangle 274, 38, 36, 28, red
for x in [284, 300]
    filled_circle x, 79, 3, black
end
filled_circle 292, 89, 4, orange
for y from 120 to 220 by 20
    filled_circle 292, y, 4, blue
end
