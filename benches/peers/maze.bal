const SIDE = 100
const WAYS = [[1, 0], [0, 1], [-1, 0], [0, -1]]
total = 0
for round from 1 to 20
    far = list(SIDE, list(SIDE, -1))
    far[0][0] = 0
    queue = [[0, 0]]
    head = 0
    while head < length(queue)
        here = queue[head]
        head += 1
        for way in WAYS
            x = here[0] + way[0]
            y = here[1] + way[1]
            if x >= 0 and y >= 0 and x < SIDE and y < SIDE and far[y][x] < 0 and (x * y + round) mod 23 <> 0
                far[y][x] = far[here[1]][here[0]] + 1
                total += far[y][x]
                append queue, [x, y]
            end
        end
    end
end
print total
