scene "start"
// Faint lines make the cells of the sky easy to count.
for x from 1 to 14
    line 39 * x, 0, 39 * x, 231, "#b4e2ff"
end
for y from 1 to 7
    line 0, 29 * y, 584, 29 * y, "#b4e2ff"
end
// What stands in the sky goes back on top of the lines.
for y from 0 to 7
    for x from 0 to 14
        if item(x, y) <> clear_sky
            put item(x, y), x, y
        end
    end
end
