// loses: pyramid, recursion
for j from 0 to 1
    for i from 0 to 14
        put fire, i, j
    end
end
const N = 13

pyramid 7 - N div 2, 8, N

helper pyramid(column, row, width)
    if width < 1
        return
    end
    for x from column to column + width - 1
        put wall, x, row
    end
    wait 300 ms
    pyramid column + 1, row - 1, width - 2
end
