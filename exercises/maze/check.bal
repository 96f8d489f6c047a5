const PART = "arrows"

hedges = []
for y from 0 to 9
    for x from 0 to 14
        if item(x, y) = hedge
            append hedges, [x, y]
        end
    end
end

play_on 10 s
if PART = "arrows"
    try_key "right", 2, 3
    try_key "down", 2, 4
    try_key "left", 1, 4
    try_key "up", 1, 3
else if PART = "hedges"
    try_key "up", 1, 3
    try_key "left", 1, 3
    try_key "down", 1, 4
    try_key "down", 1, 5
    try_key "right", 2, 5
    try_key "down", 2, 5
    try_key "up", 2, 4
else
    try_key "right", 2, 3
    expect item(4, 3) = strawberry, "This strawberry should stay until Baltík gets to it.", 4, 3
    try_key "right", 3, 3
    try_key "right", 4, 3
    try_key "left", 3, 3
    try_key "down", 3, 4
    try_key "down", 3, 5
    try_key "up", 3, 4
    for piece in [[4, 3], [3, 5]]
        expect item(piece[0], piece[1]) = sand, "Baltík has been here, so there should be sand in place of the strawberry.", piece[0], piece[1]
    end
end

helper try_key(pressed, column, row)
    blocked = wizard_x = column and wizard_y = row
    send_key pressed
    play_on 10 s
    for action in seen_actions
        is_move = action[0] = "step" or action[0] = "jump"
        expect not (PART = "hedges" and is_move and contains(hedges, [action[1], action[2]])), "Baltík has stepped on this hedge.", action[1], action[2]
    end
    if wizard_x <> column or wizard_y <> row
        expect not blocked, "Baltík should have stayed here, because a hedge is in his way.", column, row
        expect false, "The arrow should have moved Baltík one cell, to the marked one.", column, row
    end
end
