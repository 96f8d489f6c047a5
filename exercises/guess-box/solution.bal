coins = 3
print coins
coins += 2
print coins
coins = 4
print coins
