def add_up(last: int) -> int:
    total = 0
    for i in range(1, last + 1):
        total += i % 7
    return total


print(add_up(10_000_000))
