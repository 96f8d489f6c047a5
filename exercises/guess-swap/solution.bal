for x from 5 to 8
    wait 1 s
    first = item(x, 4)
    second = item(x + 1, 4)
    if first > second
        put second, x, 4
        put first, x + 1, 4
    end
end
