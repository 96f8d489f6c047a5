// loses: recursion
const N = 13
build 3
helper build(depth)
    if depth > 0
        build depth - 1
        return
    end
    for r from 0 to N div 2
        for x from 7 - N div 2 + r to 7 + N div 2 - r
            put wall, x, 8 - r
        end
    end
end
