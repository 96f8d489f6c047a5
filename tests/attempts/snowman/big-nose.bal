// loses: face
filled_circle 292, 200, 42, white
filled_circle 292, 133, 32, white
filled_circle 292, 84, 23, white
// The face and the hat.
filled_circle 284, 79, 3, black
filled_circle 300, 79, 3, black
filled_circle 292, 89, 6, orange
filled_rectangle 274, 38, 36, 28, red
