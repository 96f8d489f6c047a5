seen = []
for i from 1 to 3
    append seen, i
    i = 100
end
for i from 10 to 1 by -4
    append seen, i
end
for i from i + 3 to 1
    append seen, "never"
end
for i from 0 to 0.3 by 0.1
    append seen, i
end
print seen  // prints: [1, 2, 3, 10, 6, 2, 0, 0.1, 0.2, 0.3]
for i from 9223372036854775806 to 9223372036854775807
end
print i  // prints: 9223372036854775807
spelt = ""
for c in "kůň"
    spelt = c + spelt
end
print spelt  // prints: ňůk
n = 0
repeat 0
    n = 100
end
repeat forever
    n += 1
    repeat 5
        break
    end
    if n < 3
        continue
    end
    break
end
while n < 10
    n += 4
end
print n  // prints: 11
stop
print "never"
