wanted = 0
for x from 1 to 13
    if item(x, 6) = door_key
        wanted = x
    end
end
play_on
repeat 30
    if not is_waiting or numbers_in(seen_prints) <> []
        break
    end
    send_key "space"
    play_on
end
printed = numbers_in(seen_prints)
expect length(printed) = 1, "Print just one number, when the search is over."
if wanted = 0
    expect printed[0] = 0, "There is no key this time, so print 0."
else
    expect printed[0] = wanted, "Print the column where the key lies.", wanted, 6
end

// Words around the numbers do not matter.
helper numbers_in(lines)
    digits = ""
    for piece in join(lines, " ")
        if contains("0123456789", piece)
            digits += piece
        else
            digits += " "
        end
    end
    numbers = []
    if trim(digits) <> ""
        for piece in split(trim(digits))
            append numbers, number(piece)
        end
    end
    return numbers
end
