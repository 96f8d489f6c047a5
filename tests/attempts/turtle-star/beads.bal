// loses: line, star, loop
turtle = new_turtle(192, 100)
pen turtle, yellow, 5
turn turtle, 90
repeat 5
    repeat 40
        pen_down turtle
        forward turtle, 1
        pen_up turtle
        forward turtle, 4
    end
    turn turtle, 144
    wait 400 ms
end
