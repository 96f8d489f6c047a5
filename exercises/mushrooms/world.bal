scene "start"
plants = shuffle(list(6, mushroom) + list(4, toadstool) + list(3, lawn))
for x from 1 to 13
    put plants[x - 1], x, 6
end
