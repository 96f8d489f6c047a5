best = 1
for x from 3 to 13 by 2
    if height(x) > height(best)
        best = x
    end
end
top = 8 - height(best)
play_on
repeat 20
    if not is_waiting or has_landed
        break
    end
    send_key "space"
    play_on
end
play_on 3 s
expect has_landed, "The dragon should end up on the tallest tower.", best, top

helper has_landed
    dragons = []
    for figure in seen_sprites
        if figure[0] = dragon
            append dragons, distance(figure[1], figure[2], centre_x(best), centre_y(top))
        end
    end
    return length(dragons) = 1 and dragons[0] < 25
end

helper height(column)
    floors = 0
    while contains([castle_gate, castle_wall, castle_window, battlements], item(column, 8 - floors))
        floors += 1
    end
    return floors
end
