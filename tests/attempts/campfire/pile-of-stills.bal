// loses: fire, fireworks, lasting
for n from 0 to 7
    sprite n + 1, burning_fire_1 + n mod 6, 292, 217
    sprite n + 11, bursting_firework_1 + n, 448, 72
end
wait_key
