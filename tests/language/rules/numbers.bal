print 1 + 2 * 3, (1 + 2) * 3, 10 - 4 - 3, -2 * -3  // prints: 7 9 3 6
print (1 + 2) * 3  // prints: 9
print 7 / 2, 6 / 2, 1 / 3, 0.1 + 0.2  // prints: 3.5 3 0.333333333333333 0.3
print 7 div 2, -7 div 2, 7 div -2, 7.5 div 2  // prints: 3 -4 -4 3
print 7 mod 3, -7 mod 3, 7 mod -3, 7.5 mod 2  // prints: 1 2 -2 1.5
print 9223372036854775807, -9223372036854775807 - 1  // prints: 9223372036854775807 -9223372036854775808
print 9007199254740993 > 9007199254740992.0, 2 = 2.0  // prints: true true
print 3 s, 1 / 2 s, 100 + 1 s, 20 ms  // prints: 3000 500 1100 20
x = 10
x += 5
x -= 1
x *= 3
x /= 4
print x  // prints: 10.5
print [10, 20, 30][4 / 2]  // prints: 30
