t = new_turtle(100, 100)
turn t, 90
forward t, 50
print turtle_x(t), turtle_y(t), heading(t)  // prints: 150 100 90
print pixel(120, 100) = black, pixel(120, 110) = black, pixel(-1, 0)  // prints: false true nothing
aim t, 150, 200
print heading(t)  // prints: 180
team = new_group
append team, t
other = new_member(team, 10, 10)
set_heading team, -90
forward team, 10
print length(team), turtle_x(team[1]), heading(t), nearest(team, 0, 0) = other  // prints: 2 0 270 true
print colour_parts(rgb(1, 2, 3)), rgb(255, 128, 0)  // prints: [1, 2, 3] #ff8000
