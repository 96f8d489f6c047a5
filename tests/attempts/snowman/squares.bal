// loses: balls
filled_rectangle 250, 158, 85, 85
filled_rectangle 260, 101, 65, 65
filled_rectangle 269, 61, 47, 47
filled_circle 284, 79, 3, black
filled_circle 300, 79, 3, black
filled_circle 292, 89, 4, orange
filled_rectangle 274, 38, 36, 28, red
