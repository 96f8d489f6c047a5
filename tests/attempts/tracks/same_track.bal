// loses: b, c
// The same track twice, and no new car.
speed 7
costume driving_car
repeat 2
    scene "first"
    for leg in [[east, 7], [north, 4], [west, 3], [south, 1], [west, 3], [north, 2], [west, 4], [south, 5], [east, 3]]
        face leg[0]
        step leg[1]
    end
end
wait_key
