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
// Words around the numbers do not matter.
printed = ""
for piece in join(seen_prints, " ")
    if contains("0123456789", piece)
        printed += piece
    else
        printed += " "
    end
end
numbers = split(trim(printed))
expect trim(printed) <> "", "No number has been printed."
if PART = "apples"
    expect number(numbers[0]) = apples, "The first printed number should be the number of apples, which is " + apples + "."
else
    expect length(numbers) = 2, "Print just two numbers: the apples, then the pears."
    expect number(numbers[1]) = pears, "The second printed number should be the number of pears, which is " + pears + "."
end
