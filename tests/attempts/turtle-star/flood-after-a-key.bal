// loses: star, loop
turtle = new_turtle(192, 100)
pen turtle, yellow, 5
turn turtle, 90
repeat 5
    forward turtle, 200
    turn turtle, 144
    wait 400 ms
end
wait_key
filled_rectangle 0, 0, 585, 290, yellow
