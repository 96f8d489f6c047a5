inside = 0
for row from 0 to 289
    for column from 0 to 399
        cx = column / 133 - 2.1
        cy = row / 133 - 1.09
        x = 0
        y = 0
        passes = 0
        while passes < 50 and x * x + y * y < 4
            later = x * x - y * y + cx
            y = 2 * x * y + cy
            x = later
            passes += 1
        end
        if passes = 50
            inside += 1
        end
    end
end
print inside
