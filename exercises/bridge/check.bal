// The task's own items are compared with the solution. This looks at the rest of the stage.
own = [bridge_horizontal]
// An opening may have changed the stage already. Then the run is judged again from its very start.
expect seen_drawing = [], "That is a lot of extra things! Add at most 3 of your own."
before = look
after = before
repeat 25
    play_on
    latest = look
    // A stage that is cleared after a key is judged as it was before.
    if not is_cleared(latest)
        after = latest
    end
    if not is_waiting
        break
    end
    send_key "space"
end
extras = 0
filled = 0
painted = 0
for y from 0 to 9
    for x from 0 to 14
        old = before[15 * y + x]
        fresh = after[15 * y + x]
        if old[0] = fresh[0]
            if old[0] <> empty
                filled += 1
                if old[1] <> fresh[1]
                    painted += 1
                end
            end
        else if not contains(own, fresh[0])
            expect fresh[0] <> empty, "Something has vanished from here. Please leave it in its place.", x, y
            extras += 1
            expect extras <= 3, "That is a lot of extra things! Add at most 3 of your own.", x, y
        end
    end
end
expect painted < 0.75 * filled, "The stage is painted over. Let it be seen."

helper look
    cells = []
    for row from 0 to 9
        for column from 0 to 14
            append cells, [item(column, row), pixel(centre_x(column), centre_y(row))]
        end
    end
    return cells
end

helper is_cleared(cells)
    count = 0
    for one in cells
        if contains(own, one[0])
            return false
        else if one[0] <> empty
            count += 1
        end
    end
    return count < 15
end
