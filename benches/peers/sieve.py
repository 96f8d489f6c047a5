def count_primes(limit: int) -> int:
    is_prime = [True] * (limit + 1)
    count = 0
    for i in range(2, limit + 1):
        if is_prime[i]:
            count += 1
            for multiple in range(i * i, limit + 1, i):
                is_prime[multiple] = False
    return count


print(count_primes(5_000_000))
