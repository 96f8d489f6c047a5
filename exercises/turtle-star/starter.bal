turtle = new_turtle(192, 100)
pen turtle, yellow, 5
// Turn the turtle, and off it goes.
