// Types a board, and judges the one that is printed. A square is a number from 0 to 63.

const PART = "example"

boards = table()
boards["example"] = ["Mb8,Sb6,Tf6"]
boards["rook"] = ["Mh8,Sh6,Te2", "Mh6,Sf6,Tf2", "Mc1,Sc3,Tg2", "Ma5,Sc5,Tf7,Lc4"]
boards["bishop"] = ["Mh1,Sf1,Tc2,Le2", "Ma1,Sa3,Tb3,Lg5", "Mh8,Sh6,Tg6,Lb4", "Ma8,Sa6,Tb2,Lb5"]
boards["close"] = ["Mb8,Sb6,Tc7,Lb7", "Ma1,Sb3,Th3,Lf5", "Mh1,Sf2,Te2,Ld6", "Ma5,Sc5,Th4,Lb5"]
boards["uncovered"] = ["Mh5,Sf4,Th2,Lh3", "Mh1,Sh4,Th7,La7", "Ma8,Sc8,Tg8,Ld4", "Mh1,Sg3,Th8,Lh6"]
boards["several"] = ["Mf1,Sg3,Ta1,Ld1", "Mh8,Sf8,Tg7,Lc2", "Mh7,Sf8,Th4,Lh5", "Mh1,Sf1,Tg2,Lc6"]

given = list(64, ".")
for entry in split(boards[PART][random(0, 3) mod length(boards[PART])], ",")
    given[find("87654321", entry[2]) * 8 + find("abcdefgh", entry[1])] = entry[0]
end
// The first world types the example itself.
if PART <> "example"
    type_board
end
play_on
answer = printed_board()
expect_move
expect_mate

helper type_board
    for y from 0 to 7
        play_on
        send_text join(part(given, 8 * y, 8), "")
        send_key "enter"
    end
end

// Lines that are not rows of a board are left out.
helper printed_board
    squares = []
    for words in seen_prints
        symbols = []
        for symbol in trim(words)
            if contains(".MSTL", symbol)
                append symbols, symbol
            end
        end
        if length(symbols) = 8 and length(trim(words)) = 8
            squares += symbols
        end
    end
    expect length(squares) = 64, "Read 8 rows, and then print just one board: 8 lines of 8 characters."
    return squares
end

helper expect_move
    expect answer <> given, "The printed board is the same as the given one. Make a move."
    for piece in "STL"
        origin = find(given, piece)
        target = find(answer, piece)
        if origin >= 0 and target >= 0 and given[target] = "."
            moved = copy(given)
            moved[origin] = "."
            moved[target] = piece
            if moved = answer
                expect reaches(given, origin, target), "The piece cannot make this move: " + name_of(origin) + "-" + name_of(target) + "."
                expect steps_between(find(answer, "S"), find(answer, "M")) > 1, "The kings may not stand next to each other."
                return
            end
        end
    end
    fail "Move just one of your pieces to a free square, and leave the rest as it is."
end

helper expect_mate
    lone = find(answer, "M")
    answer[lone] = "."
    expect is_attacked(lone), "After your move, the lone king is not in check."
    for square from 0 to 63
        if steps_between(lone, square) = 1
            expect is_attacked(square), "It is check, but the lone king escapes to " + name_of(square) + "."
        end
    end
end

helper is_attacked(square)
    for piece in "STL"
        if contains(answer, piece) and reaches(answer, find(answer, piece), square)
            return true
        end
    end
    return false
end

helper reaches(board, origin, target)
    dx = target mod 8 - origin mod 8
    dy = target div 8 - origin div 8
    steps = steps_between(origin, target)
    if steps = 0 or board[origin] = "S"
        return steps = 1
    else if board[origin] = "T" and dx * dy <> 0 or board[origin] = "L" and abs(dx) <> abs(dy)
        return false
    end
    for i from 1 to steps - 1
        if board[origin + i * (8 * sign(dy) + sign(dx))] <> "."
            return false
        end
    end
    return true
end

helper steps_between(one, other)
    return max(abs(one mod 8 - other mod 8), abs(one div 8 - other div 8))
end

helper name_of(square)
    return "abcdefgh"[square mod 8] + "87654321"[square div 8]
end
