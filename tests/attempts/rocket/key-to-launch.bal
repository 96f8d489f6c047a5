// loses: nothing
sprite 1, rocket, 97, 217
say "Press a key"
wait_key
glide 1, 97, 43, 2 s
wait_sprite
glide 1, 448, 43, 2 s
repeat forever
end
