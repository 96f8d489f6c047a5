// loses: nothing
sprite 7, 48, 97, 217
for y from 217 to 43 by -2
    place 7, 97, y
    wait 20
end
glide 7, 448, 43, 1 s
wait_key
