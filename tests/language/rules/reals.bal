print 0.1 + 0.2 = 0.3, 0.1 + 0.2 > 0.3, 1.3 * 1.5 = 1.95, 1 / 3 = 0.333333333333333  // prints: true false true true
print sqrt(2) * sqrt(2) = 2, 1 - 2 / 3 = 1 / 3, 1.00000000000001 = 1, tan(45) = 1  // prints: true true false true
print 0.3 - 0.1 - 0.2, 100.1 - 100, 123456789012.34 - 123456789012, sin(45) - cos(45)  // prints: 0 0.1 0.34 0
print round_down(4.35 * 100), round(1.255, 2), round_up(1.1 * 100), round(-1.005, 2)  // prints: 435 1.26 110 -1.01
print 0.3 div 0.1, 0.3 mod 0.1, 5.3 mod 1, -0.3 mod 1, sign(0.3 - 0.1 * 3)  // prints: 3 0 0.3 0.7 0
print [7, 8, 9][tan(45)], find([0.1, 0.3], 0.1 * 3), round_down(power(1000, 1 / 3))  // prints: 8 1 10
print sort([0.1 * 3, 0.2]), max(0.3, 0.1 + 0.2), pad("", 1.1 * 10 - 8, "x")  // prints: [0.2, 0.3] 0.3 xxx
print power(2, 60) / 2, power(2, 60) / 3, power(2.0, 52)  // prints: 576460752303423488 3.84307168202282e17 4503599627370496
print power(10.0, 18), power(10.0, 30), number(text(power(2.0, 70))) = power(2.0, 70)  // prints: 1e18 1e30 true
print round(power(2, 60) / 3)  // prints: 3.84307168202282e17
print sin(135) = cos(-45), sin(-30), cos(240), sin(720.1) = sin(0.1), cos(100)  // prints: true -0.5 -0.5 true -0.17364817766693
print 1 / 5 - 1 / 6 = 1 / 30, 1000 / 3 - 333, 99999999999999999 / 2  // prints: true 0.333333333333333 5e16
passes = 0
repeat 1.1 * 100
    passes += 1
end
tenths = 0
thirds = 0
repeat 3000
    tenths += 0.1
    thirds += 1 / 3
end
print passes, tenths, thirds  // prints: 110 300 1000
seen = []
for x from -0.3 to 0.1 by 0.1
    append seen, x
end
print seen  // prints: [-0.3, -0.2, -0.1, 0, 0.1]
// ---
sprite 1, frog, 200, 100
repeat 100
    place 1, sprite_x(1) + 0.4, sprite_y(1) + 1 / 3
end
print sprite_x(1), round(sprite_y(1), 6)  // prints: 240 133.333333
t = new_turtle(10, 10)
repeat 700
    forward t, 3
    turn t, 360 / 7
end
print turtle_x(t) = 10, turtle_y(t), heading(t)  // prints: true 10 0
