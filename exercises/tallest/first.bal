scene "start"
top = random(5, 7)
tallest = 1
for x from 1 to 13 by 2
    floors = random(2, top - 1)
    if x = tallest
        floors = top
    end
    put castle_gate, x, 8
    for y from 10 - floors to 7
        put pick([castle_wall, castle_window]), x, y
    end
    put battlements, x, 9 - floors
end
