// loses: nothing
t = new_turtle(192, 100)
pen t, yellow
set_heading t, 126
for i from 1 to 5
    forward t, 200
    turn t, -144
end
hide_turtle t
