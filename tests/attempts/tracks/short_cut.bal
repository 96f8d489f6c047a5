// loses: a, b, c
// The lap goes across the grass.
speed 7
costume driving_car
scene "first"
for cells in [7, 5, 10, 5, 3]
    step cells
    left
end
wait_key
