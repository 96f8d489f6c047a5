print abs(-3), abs(-1.5), sign(-2), sign(0), min(3, 1, 2), max([3, 8])  // prints: 3 1.5 -1 0 1 8
print round(2.5), round(-2.5), round(pi, 2), round_down(-0.5), round_up(0.1)  // prints: 3 -3 3.14 -1 1
print sqrt(16), power(2, 62), power(2, -1), power(-1, 1001)  // prints: 4 4611686018427387904 0.5 -1
print sin(30), cos(180), tan(45), distance(0, 0, 3, 4), direction(0, 0, 5, 0)  // prints: 0.5 -1 1 5 90
print number(" –3,5 "), is_number("12"), is_number("inf"), is_number([])  // prints: -3.5 true false false
counts = list(3, 0)
repeat 300
    counts[random(2, 0)] += 1
end
print min(counts) > 70, random(4, 4)  // prints: true 4
