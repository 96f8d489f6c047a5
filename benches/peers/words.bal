words = []
for i from 1 to 5000
    append words, "word" + i * i mod 701
end
counts = table()
repeat 600
    for word in words
        if contains(counts, word)
            counts[word] += 1
        else
            counts[word] = 1
        end
    end
end
most = 0
for word in counts
    most = max(most, counts[word])
end
print most
