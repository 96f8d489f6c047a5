// loses: nothing
t = new_turtle(192, 100)
pen t, yellow, 5
turn t, 90
repeat forever
    forward t, 200
    turn t, 144
end
