// loses: nothing
sprite 1, dragon, 20, 20
most = 0
best = 0
for x from 0 to 14
    if height(x) >= most
        most = height(x)
        best = x
    end
end
fly_to best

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
