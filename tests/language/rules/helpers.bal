print factorial(20), answer  // prints: 2432902008176640000 42
helper factorial(n)
    if n = 0
        return 1
    end
    return n * factorial(n - 1)
end
helper answer
    return 42
end
helper wall(width)
    print "wall", width
end
wall -1  // prints: wall -1
wall(2)  // prints: wall 2
total = 1
i = "global"
kept = "global"
helper bump(kept)
    total += 10
    kept = 0
    for i from 1 to 2
        own = i
    end
    return own
end
print total + bump(5), total, i, kept  // prints: 3 11 global global
helper shadow
    local total = 7
    return total
end
print shadow, total  // prints: 7 11
// A name of one's own wins over a command's.
helper distance(a)
    return "mine"
end
print distance(1)  // prints: mine
// ---
a = 1
helper keep(n)
    global a
    a = n
    global last = a + 1
    return a
end
print keep(5), a, last  // prints: 5 5 6
// ---
helper global(n)
    print n  // prints: 3
end
global 3
