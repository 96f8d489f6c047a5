// picture: language-turtles
hide
t = new_turtle(60, 200)
pen t, yellow, 3
repeat 5
    forward t, 140
    turn t, 144
end
team = new_group
for n from 0 to 7
    set_heading new_member(team, 330, 145), 45 * n
end
pen team, green
forward team, 30
pen_up team
forward team, 20
pen_down team
forward team, 40
hide_turtle team
show_turtle team[2]
car = new_turtle(500, 260)
turtle_shape car, tulip
go_to car, 540, 60
