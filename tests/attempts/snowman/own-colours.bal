// loses: nothing
filled_circle 292, 200, 42, rgb(245, 245, 250)
filled_circle 292, 133, 32, rgb(245, 245, 250)
filled_circle 292, 84, 23, rgb(245, 245, 250)
// The face and the hat.
filled_circle 284, 79, 3, rgb(20, 20, 20)
filled_circle 300, 79, 3, rgb(20, 20, 20)
filled_circle 292, 89, 4, rgb(255, 128, 0)
filled_rectangle 274, 38, 36, 28, rgb(255, 0, 0)
