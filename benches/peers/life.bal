const SIDE = 64
grid = list(SIDE, list(SIDE, 0))
for y from 0 to SIDE - 1
    for x from 0 to SIDE - 1
        if (x * x + y * 7 + x * y) mod 5 < 2
            grid[y][x] = 1
        end
    end
end
helper neighbours(x, y)
    count = 0
    for row from y - 1 to y + 1
        for column from x - 1 to x + 1
            count += grid[row mod SIDE][column mod SIDE]
        end
    end
    return count - grid[y][x]
end
alive = 0
repeat 100
    later = list(SIDE, list(SIDE, 0))
    for y from 0 to SIDE - 1
        for x from 0 to SIDE - 1
            around = neighbours(x, y)
            if around = 3 or around = 2 and grid[y][x] = 1
                later[y][x] = 1
                alive += 1
            end
        end
    end
    grid = later
end
print alive
