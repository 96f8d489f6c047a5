a = [1, "two", [3.5, nothing]]
b = a
b[0] += 1
print a, a[2][0], "kůň"[1]  // prints: [2, "two", [3.5, nothing]] 3.5 ů
rows = list(2, list(3, 0))
rows[0][1] = 9
print rows  // prints: [[0, 9, 0], [0, 0, 0]]
print [1] + [2], [1, [2]] = [1, [2]], [1] = [2], "n" + 1 + true  // prints: [1, 2] true false n1true
ring = [1]
append ring, ring
twin = copy(ring)
print ring, ring = twin  // prints: [1, […]] true
twin[0] = 2
print twin[1][1][0], ring = twin  // prints: 2 false
