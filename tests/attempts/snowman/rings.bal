// loses: balls
circle 292, 200, 42, white, 6
circle 292, 133, 32, white, 6
filled_circle 292, 84, 23, white
filled_circle 284, 79, 3, black
filled_circle 300, 79, 3, black
filled_circle 292, 89, 4, orange
filled_rectangle 274, 38, 36, 28, red
