// loses: upper, lower, list
g = [76, 77, 13, 80, 81, 82, 12144]
for y from 0 to 9
    for x from 0 to 14
        put g[(x + 3) mod 7], x, y
    end
end
