// loses: nothing
a = 0
p = 0
for x from 1 to 13
    if item(x, 6) = 76
        a += 1
    else if item(x, 6) = 77
        p += 1
    end
    put lawn, x, 6
end
print a + ", " + p
