repeat forever
    if wait_key = "click"
        column = column_at(click_x)
        row = row_at(click_y)
        if row < 7
            put star, column, row
        end
    end
end
