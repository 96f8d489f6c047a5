const N = 13

pyramid 7 - N div 2, 8, N

helper pyramid(column, row, width)
    // Lay one row, then build a smaller pyramid on it.
    put wall, column, row
end
