// loses: nothing
turtle = new_turtle(192, 100)
pen turtle, rgb(255, 255, 0), 5
turn turtle, 90
repeat 5
    forward turtle, 200
    turn turtle, 144
    wait 400 ms
end
