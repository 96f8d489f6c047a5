total = 0
for x from -600 to 600
    for y from -500 to 500
        if sqrt(x * x + y * y) < 400.5
            total += max(abs(x), abs(y))
        else
            total += min(abs(x - y), 9)
        end
    end
end
print total
