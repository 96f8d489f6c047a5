scene "start"
fill 0, 0, dark_blue
