scene "start"
wagons = shuffle([wagon_1, wagon_2, wagon_3, wagon_4, wagon_5, wagon_6, wagon_7, wagon_8, wagon_9])
for x from 5 to 10
    put wagons[x - 5], x, 5
end
