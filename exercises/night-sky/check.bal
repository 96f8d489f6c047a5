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
expect item(2, 5) <> star, "Nobody has clicked here, so there should be no star.", 2, 5

helper click_on(column, row)
    // Off the middle of the cell, as a real click is.
    send_move centre_x(column) + 12, centre_y(row) + 9
    play 100 ms
    send_key "click"
    play_on 10 s
end
