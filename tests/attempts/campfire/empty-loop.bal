// loses: nothing
sprite 1, burning_fire_1, 292, 217
animate 1, burning_fire_1, 6, 1 s
sprite 2, bursting_firework_1, 448, 72
animate 2, bursting_firework_1, 8, 1 s
// A few more, just for fun.
for n from 3 to 6
    sprite n, bursting_firework_1, 70 * n - 30, 60 + n mod 2 * 45
    animate n, bursting_firework_1, 8, 910 + 20 * n
end
repeat forever
end
