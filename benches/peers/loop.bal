total = 0
for i from 1 to 10000000
    total += i mod 7
end
print total
