// loses: few
turtle = new_turtle(212, 260)
pen turtle, blue, 7
turn turtle, 90
repeat 4
    forward turtle, 160
    turn turtle, -90
end
