hide
rows = []
repeat 8
    append rows, ask("")
end

// Find the move that mates, and make it before the board is printed.

for row in rows
    print row
end
