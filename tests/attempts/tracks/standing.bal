// loses: a, b, c
// He never moves, and the car builds itself.
speed 7
costume driving_car
scene "first"
wait 5 s
scene "second"
wait_key
show_bank 21
wait 1 s
clear
for i from 0 to 4
    put [car_part_1, car_part_2, car_part_3, car_part_4, car_part_5][i], 5 + i, 4
    put [car_part_6, car_part_7, car_part_8, car_part_9, car_part_10][i], 5 + i, 5
end
jump 0, 9
