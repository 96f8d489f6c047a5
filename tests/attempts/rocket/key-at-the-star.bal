// loses: nothing
sprite 1, rocket, 97, 217
wait 1 s
glide 1, 97, 43, 2 s
wait_sprite 1
wait_key
rotate 1, 90
glide 1, 448, 43, 3 s
wait_sprite 1
