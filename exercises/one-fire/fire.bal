scene "start"
put fire, 7, 6
