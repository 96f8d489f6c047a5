repeat forever
    wait_key
    column = column_at(click_x)
    row = row_at(click_y)
    // What is in this cell?
end
