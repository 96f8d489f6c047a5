// picture: language-drawing
hide
line 10, 10, 130, 60
line 10, 60, 130, 10, red, 7
rectangle 150, 10, 100, 50, yellow, 3
filled_rectangle 370, 60, -100, -50, blue
ellipse 390, 10, 80, 50, pink, 2
filled_ellipse 490, 10, 80, 50, "#00c0a0"
circle 60, 140, 45, orange, 4
filled_circle 180, 140, 45, green
polygon [[260, 185], [310, 95], [360, 185]], light_blue, 2
fill 310, 150, purple
filled_polygon [[440, 95], [470, 185], [392, 130], [488, 130], [410, 185]], yellow
for x from 10 to 570 by 4
    dot x, 245 + 30 * sin(x * 2), white
end
filled_circle 585, 140, 40, brown
