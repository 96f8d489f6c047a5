const PART = "on"

play_on 10 s
for piece in [[4, 3], [10, 7], [8, 5]]
    x = piece[0]
    y = piece[1]
    expect item(x, y) = dark_window, "Nobody has clicked on this window, so it should stay dark.", x, y
    click_on x, y
    expect item(x, y) = lit_window, "A click on this dark window should light it.", x, y
    if PART = "off"
        click_on x, y
        expect item(x, y) = dark_window, "A second click on this window should make it dark again.", x, y
    else if PART = "walls"
        wanted = item(x + 1, y + 1)
        click_on x + 1, y + 1
        expect item(x + 1, y + 1) = wanted, "This is not a window, so a click should not change it.", x + 1, y + 1
    end
end
expect item(6, 3) = dark_window, "Nobody has clicked on this window, so it should stay dark.", 6, 3

helper click_on(column, row)
    // Off the middle of the cell, as a real click is.
    send_move centre_x(column) + 12, centre_y(row) + 9
    play 100 ms
    send_key "click"
    play_on 10 s
end
