sprite 1, frog, 0, 100
sprite 2, dog, 100, 100
glide 1, 100, 100, 1 s
wait 500
print sprite_x(1), sprite_y(1), is_moving(1), touching(1, 2)  // prints: 50 100 true false
wait_sprite 1
print time, is_moving(1), touching(1, 2)  // prints: 1000 false true
travel 2, [[100, 0], [100, 100]], 500, 2
animate 1, 3031, 2, 100
wait_sprite
print time, sprite_y(2)  // prints: 2000 100
glide 2, 0, 0, 1 s
place 2, 7, 8
print is_moving(2), sprite_x(2)  // prints: false 7
remove_sprite 2
print sprite_x(1)  // prints: 100
remove_sprite
