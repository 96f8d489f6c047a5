const PART = "stars"

play_on 10 s
if PART = "ground"
    for row from 7 to 9
        click_on 10, row
        expect item(10, row) <> star, "This cell is not in the sky, so no star belongs here.", 10, row
    end
end
for piece in [[3, 2], [14, 0], [8, 6], [0, 4]]
    click_on piece[0], piece[1]
    expect item(piece[0], piece[1]) = star, "After a click here, a star should be in this cell.", piece[0], piece[1]
end

helper click_on(column, row)
    // Off the middle of the cell, as a real click is.
    send_move centre_x(column) + 12, centre_y(row) + 9
    play 100 ms
    expect item(column, row) <> star, "Nobody has clicked here, so there should be no star.", column, row
    send_key "click"
    play_on 10 s
    for action in seen_actions
        is_clicked = action[1] = column and action[2] = row
        expect action[3] <> star or is_clicked, "Nobody has clicked here, so there should be no star.", action[1], action[2]
    end
end
