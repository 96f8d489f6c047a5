// loses: nothing
for x from 6 to 10
    at = x
    while at > 5 and item(at - 1, 5) > item(at, 5)
        swap at - 1
        at -= 1
    end
end

// Swaps a wagon with its neighbour on the right.
helper swap(column)
    first = item(column, 5)
    put item(column + 1, 5), column, 5
    put first, column + 1, 5
    sound "knock"
    wait 400 ms
end
