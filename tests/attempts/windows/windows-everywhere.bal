// loses: walls
repeat forever
    if wait_key = "click"
        column = column_at(click_x)
        row = row_at(click_y)
        if item(column, row) = dark_window
            put lit_window, column, row
        else
            put dark_window, column, row
        end
    end
end
