// loses: several
// It goes on after the first mate.
cells = ""
repeat 8
    cells += ask("")
end
lone = find(cells, "M")
straight = [[1, 0], [0, 1], [-1, 0], [0, -1]]
slanted = [[1, 1], [1, -1], [-1, 1], [-1, -1]]
king = find(cells, "S")
rook = find(cells, "T")
bishop = find(cells, "L")
occupied = [lone, king, rook, bishop]

for target in around(king)
    if not contains(occupied, target) and not contains(around(lone), target)
        try target, rook, bishop
    end
end
for target in slides(rook, straight, occupied)
    if not contains(occupied, target)
        try king, target, bishop
    end
end
for target in slides(bishop, slanted, occupied)
    if not contains(occupied, target)
        try king, rook, target
    end
end

helper beside(square, way)
    x = square mod 8 + way[0]
    y = square div 8 + way[1]
    if square < 0 or x < 0 or x > 7 or y < 0 or y > 7
        return -1
    end
    return y * 8 + x
end

helper around(square)
    found = []
    for ways in [straight, slanted]
        for way in ways
            if beside(square, way) >= 0
                append found, beside(square, way)
            end
        end
    end
    return found
end

helper slides(origin, ways, blockers)
    found = []
    for way in ways
        square = beside(origin, way)
        while square >= 0
            append found, square
            if contains(blockers, square)
                break
            end
            square = beside(square, way)
        end
    end
    return found
end

helper try(s, t, l)
    blockers = [s, t, l]
    guarded = [around(s), slides(t, straight, blockers), slides(l, slanted, blockers)]
    needed = around(lone)
    append needed, lone
    for square in needed
        if not (contains(guarded[0], square) or contains(guarded[1], square) or contains(guarded[2], square))
            return
        end
    end
    board = list(64, ".")
    for piece in [[lone, "M"], [s, "S"], [t, "T"], [l, "L"]]
        if piece[0] >= 0
            board[piece[0]] = piece[1]
        end
    end
    for row from 0 to 7
        print join(part(board, row * 8, 8), "")
    end
end
