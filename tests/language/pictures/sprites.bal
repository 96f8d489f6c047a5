// picture: language-sprites
// flags: --frames 31
speed 8
costume frog
for n from 1 to 4
    sprite n, blue_car, 70 * n, 40
    rotate n, 45 * (n - 1)
end
sprite 6, dog, 420, 45
sprite 5, tree, 405, 40
line 50, 150, 550, 150, grey
sprite 7, frog, 50, 150
glide 7, 550, 150, 1 s
sprite 8, 3031, 100, 220
animate 8, 3031, 2, 1 s
