// loses: recursion
const N = 13
for r from 0 to N div 2
    for x from 7 - N div 2 + r to 7 + N div 2 - r
        put wall, x, 8 - r
    end
end
