const LIMIT = 5000000
is_prime = list(LIMIT + 1, true)
count = 0
for i from 2 to LIMIT
    if is_prime[i]
        count += 1
        for multiple from i * i to LIMIT by i
            is_prime[multiple] = false
        end
    end
end
print count
