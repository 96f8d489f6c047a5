// loses: board, move, wrong
// The rows are numbered from the top.
hide
for i from 0 to 11
    write_centred "abcdefghijkl"[i], 330 + 20 * i, 272
    write i + 1, 296, 30 + 20 * i
end
repeat forever
    typed = ask("Move: ", 10, 30)
    if is_number(part(typed, min(1, length(typed))))
        write_centred "X", 330 + 20 * find("abcdefghijkl", typed[0]), 10 + 20 * number(part(typed, 1))
    end
end
