// Swap only the wagons that are the wrong way round.
swap 5

// Swaps a wagon with its neighbour on the right.
helper swap(column)
    first = item(column, 5)
    put item(column + 1, 5), column, 5
    put first, column + 1, 5
    sound "knock"
    wait 400 ms
end
