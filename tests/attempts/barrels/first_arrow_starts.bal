// loses: nothing
// The first arrow only starts the clock.
scene "field"
put formula_car, 1, 9
speed 8
for count from 0 to 21
    write count + " z 22", 10, 5
    x = (wizard_x + random(0, 10)) mod 13 + 1
    y = random(2, 7)
    put petrol_barrel, x, y
    if count = 0
        while not contains(["left", "right", "up", "down"], next_key)
        end
        began = time
    end
    while wizard_x <> x or wizard_y <> y
        write (time - began) div 60000 + ":" + (time - began) div 1000 mod 60 + ":" + (time - began) div 10 mod 100, 450, 5
        way = find(["left", "right", "up", "down"], next_key)
        if way >= 0
            face [west, east, north, south][way]
            step
        end
    end
    put lawn, x, y
end
write "22 z 22", 10, 5
write "Well done!", 250, 140
