ages = table()
ages["Eva"] = 9
ages[2] = [1]
ages["Eva"] += 1
print length(ages), contains(ages, "Eva"), table_keys(ages), table_values(ages)  // prints: 2 true ["Eva", 2] [10, [1]]
print remove(ages, "Eva"), contains(ages, "Eva"), ages[2.0]  // prints: 10 false [1]
print recall("best", 3), recall("best")  // prints: 3 nothing
remember "best", [12, "a", true]
print recall("best", 0)  // prints: [12, "a", true]
print sum([1, 2.5]), log(1000), log(8, 2), ln(1), is_letter("č"), is_letter("1")  // prints: 3.5 3 3 0 true false
print 2 <= random_real(2, 3) < 3, pick([7]), [1, 9] < [2], sort([[2], [1, 5], [1]])  // prints: true 7 true [[1], [1, 5], [2]]
// ---
ball = new_sprite(2, 100, 100)
rotate ball, 90
move ball, 10
shift ball, 1, -2
print sprite_x(ball), sprite_y(ball), sprite_angle(ball), sprite_item(ball)  // prints: 111 98 90 2
rotate ball, 0
sprite 1, 2, 160, 98
print touching(ball, 1), touched(ball)  // prints: false nothing
resize ball, 200
print touching(ball, [1]), touched(ball), sprite_at(145, 98) = ball  // prints: true 1 true
to_back ball
print sprite_at(145, 98)  // prints: 1
to_front ball
mirror ball
hide_sprite ball
print touching(ball, 1)  // prints: false
show_sprite ball
put 12, 2, 3
print touching_item(ball, [3, 12]), touching_item(1, 12), touching_colour(1, red)  // prints: true false false
dot 160, 98, red
print touching_colour(1, red), touching_edge(1)  // prints: true false
place 1, 580, 98
rotate 1, 80
bounce 1
print touching_edge(1), sprite_angle(1)  // prints: true 280
animate_back 1, 2, 3, 300, 1
print sprite_item(1)  // prints: 4
animate_to_and_fro 1, 2, 3, 400
wait 350
print sprite_item(1)  // prints: 3
sprite_say 1, "Hi", 100
remove_sprite
// ---
scene "long"
camera 700, 0
write_in_scene "here", 700, 20
print camera_x, camera_y, scene_width, scene_height, screen_width, item(19, 9)  // prints: 487 145 780 290 585 12
// ---
// A sound does not wait, and its length is counted in frames.
volume 50
tempo 60
music "C4 E:1/2 -:1/2 H3+D", "flute"
sound "shot"
print time  // prints: 0
wait_sound
print time  // prints: 3000
music "C", "bass", forever
stop_sounds
// ---
music "C4 X4"  // error: “X4” is not a note
// ---
sound "shoot"  // error: no sound “shoot”
// ---
ages = table()
print ages["Eva"]  // error: not in the table
// ---
ball = new_sprite(2)
remove_sprite ball
shift ball, 1, 1  // error: has been removed
