// loses: nothing
turtle = new_turtle(212, 260)
pen turtle, blue, 7
repeat 4
    forward turtle, 160
    turn turtle, 80
    turn turtle, 10
    wait 400 ms
end
