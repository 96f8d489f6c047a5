const PART = "arrows"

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
    if wizard_x <> column or wizard_y <> row
        expect not blocked, "Baltík should have stayed here, because a hedge is in his way.", column, row
        expect false, "The arrow should have moved Baltík one cell, to the marked one.", column, row
    end
end
