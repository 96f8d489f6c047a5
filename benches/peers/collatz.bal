known = table()
known[1] = 0
helper steps(n)
    if contains(known, n)
        return known[n]
    end
    if n mod 2 = 0
        count = steps(n div 2) + 1
    else
        count = steps(3 * n + 1) + 1
    end
    known[n] = count
    return count
end
longest = 0
for n from 1 to 200000
    longest = max(longest, steps(n))
end
print longest
