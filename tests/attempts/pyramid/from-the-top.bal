// loses: nothing
const N = 13
build 8, N
helper build(y, width)
    if width > 1
        build y - 1, width - 2
    end
    for i from 1 to width
        put wall, 6 - width div 2 + i, y
    end
end
