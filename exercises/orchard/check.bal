const PART = "apples"

apples = 0
pears = 0
for x from 1 to 13
    if item(x, 6) = apple
        apples += 1
    else if item(x, 6) = pear
        pears += 1
    end
end
play_on
repeat 100
    if not is_waiting or length(printed_numbers) >= 2
        break
    end
    send_key "space"
    play_on
end
numbers = printed_numbers
expect numbers <> [], "No number has been printed."
if PART = "apples"
    expect number(numbers[0]) = apples, "The first printed number should be the number of apples, which is " + apples + "."
else
    expect length(numbers) = 2, "Print just two numbers: the apples, then the pears."
    expect number(numbers[1]) = pears, "The second printed number should be the number of pears, which is " + pears + "."
end

// Words around the numbers do not matter.
helper printed_numbers
    printed = ""
    for piece in join(seen_prints, " ")
        if contains("0123456789", piece)
            printed += piece
        else
            printed += " "
        end
    end
    if trim(printed) = ""
        return []
    end
    return split(trim(printed))
end
