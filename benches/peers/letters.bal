total = 0
for round from 1 to 1500
    line = ""
    for i from 1 to 600
        if (i + round) mod 3 = 0
            line += "#"
        else
            line += "."
        end
    end
    total += length(line)
end
print total
