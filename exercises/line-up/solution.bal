repeat 5
    for x from 5 to 9
        if item(x, 5) > item(x + 1, 5)
            swap x
        end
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
