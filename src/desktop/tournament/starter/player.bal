// A simple player for a piškvorky contest. Make it better!
// Try it out: baltik gomoku match player.bal starter baltik:1

const EMPTY = 0
const MINE = 1
const THEIRS = 2

// The contest calls this helper for each move. It gives [row, column], both from 0.
// A square is board[row][column]. Leave the board as you got it.
helper choose_move(board)
    best = nothing
    best_worth = -1
    for row from 0 to length(board) - 1
        for column from 0 to length(board) - 1
            if board[row][column] = EMPTY
                attack = longest_line(board, row, column, MINE)
                defence = longest_line(board, row, column, THEIRS)
                worth = 30 * attack * attack + 20 * defence * defence + random(0, 9)
                if worth > best_worth
                    best = [row, column]
                    best_worth = worth
                end
            end
        end
    end
    return best
end

// The longest line that a player's stone on this square would make.
helper longest_line(board, row, column, player)
    longest = 0
    for way in [[0, 1], [1, 0], [1, 1], [1, -1]]
        onward = count_stones(board, row, column, way[0], way[1], player)
        backward = count_stones(board, row, column, -way[0], -way[1], player)
        longest = max(longest, onward + 1 + backward)
    end
    return longest
end

// How many of a player's stones follow a square in one direction.
helper count_stones(board, row, column, up, across, player)
    count = 0
    while holds(board, row + up * (count + 1), column + across * (count + 1), player)
        count += 1
    end
    return count
end

helper holds(board, row, column, player)
    return min(row, column) >= 0 and max(row, column) < length(board) and board[row][column] = player
end
