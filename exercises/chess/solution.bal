// Tries every move until one mates. A square is [column, row], from the top left.

const STRAIGHT = [[1, 0], [0, 1], [-1, 0], [0, -1]]
const SLANTED = [[1, 1], [1, -1], [-1, 1], [-1, -1]]

// The square of each piece, under its letter.
pieces = table()

hide
draw_board
read_board
if not make_mate()
    fail "No move mates on this board."
end
print_board

helper read_board
    for y from 0 to 7
        row = upper(trim(ask("")))
        for x from 0 to length(row) - 1
            if contains("MSTL", row[x])
                pieces[row[x]] = [x, y]
                draw_piece row[x]
            end
        end
    end
end

helper print_board
    rows = list(8, list(8, "."))
    for piece in pieces
        square = pieces[piece]
        rows[square[1]][square[0]] = piece
    end
    for row in rows
        print join(row, "")
    end
end

// A move that does not mate is taken back.
helper make_mate
    for piece in ["S", "T", "L"]
        if contains(pieces, piece)
            origin = pieces[piece]
            for target in moves_of(piece)
                pieces[piece] = target
                if is_mate()
                    draw_mate piece, origin
                    return true
                end
            end
            pieces[piece] = origin
        end
    end
    return false
end

helper moves_of(piece)
    moves = []
    for square in attacked_by(piece)
        is_free = not contains(table_values(pieces), square)
        kings_touch = piece = "S" and contains(around(pieces["M"]), square)
        if is_free and not kings_touch
            append moves, square
        end
    end
    return moves
end

// It is mate when we attack the lone king's square and every square around him.
helper is_mate
    attacked = attacked_by("S") + attacked_by("T") + attacked_by("L")
    for square in [pieces["M"]] + around(pieces["M"])
        if not contains(attacked, square)
            return false
        end
    end
    return true
end

helper attacked_by(piece)
    if not contains(pieces, piece)
        return []
    else if piece = "T"
        return slides(pieces[piece], STRAIGHT)
    else if piece = "L"
        return slides(pieces[piece], SLANTED)
    end
    return around(pieces[piece])
end

// A line ends on a piece of ours, and protects it. It goes through the lone king, so he cannot retreat along it.
helper slides(origin, ways)
    squares = []
    for way in ways
        square = beside(origin, way)
        while is_on_board(square)
            append squares, square
            if contains(table_values(pieces), square) and square <> pieces["M"]
                break
            end
            square = beside(square, way)
        end
    end
    return squares
end

helper around(square)
    squares = []
    for way in STRAIGHT + SLANTED
        if is_on_board(beside(square, way))
            append squares, beside(square, way)
        end
    end
    return squares
end

helper beside(square, way)
    return [square[0] + way[0], square[1] + way[1]]
end

helper is_on_board(square)
    return 0 <= square[0] <= 7 and 0 <= square[1] <= 7
end

// The rest only draws, and earns no points.

helper draw_board
    filled_rectangle 0, 0, screen_width, screen_height, rgb(43, 36, 71)
    filled_rectangle 296, 5, 280, 280, rgb(94, 54, 35)
    for y from 0 to 7
        for x from 0 to 7
            paint [x, y], [rgb(243, 223, 185), rgb(191, 143, 96)][(x + y) mod 2]
        end
    end
    write "Before the move", 84, 56, light_grey
    write_centred "Type 8 rows of the board.", 148, 266
end

helper draw_piece(piece)
    index = find("MSTL", piece)
    look = [black_king, white_king, white_rook, white_bishop][index]
    sprite index + 1, look, middle_x(pieces[piece]), middle_y(pieces[piece])
end

helper draw_mate(piece, origin)
    target = pieces[piece]
    paint pieces["M"], red
    paint origin, yellow
    paint target, yellow
    line middle_x(origin), middle_y(origin), middle_x(target), middle_y(target), orange, 4
    draw_piece piece
    write_centred "", 148, 266
    write "After the move", 84, 168, light_grey
    write "Checkmate!", 84, 188, yellow, 32
end

helper paint(square, colour)
    filled_rectangle middle_x(square) - 17, middle_y(square) - 17, 34, 34, colour
end

helper middle_x(square)
    return 317 + 34 * square[0]
end

helper middle_y(square)
    return 26 + 34 * square[1]
end
