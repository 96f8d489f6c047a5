// loses: ends
sprite 1, dragon, 20, 20
best = 1
fly_to best
for x from 3 to 11 by 2
    if height(x) > height(best)
        best = x
        fly_to best
    end
end

helper height(column)
    floors = 0
    while contains([castle_gate, castle_wall, castle_window, battlements], item(column, 8 - floors))
        floors += 1
    end
    return floors
end

helper fly_to(column)
    glide 1, centre_x(column), centre_y(8 - height(column)), 1 s
    wait_sprite 1
end
