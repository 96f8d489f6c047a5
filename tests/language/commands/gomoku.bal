// The engine completes its own five, at the second level and above.
board = list(7, list(7, 0))
for column from 0 to 3
    board[2][column] = 1
    board[5][2 * column] = 2
end
print engine_move(board, 2)  // prints: [2, 4]
