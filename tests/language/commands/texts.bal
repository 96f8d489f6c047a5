print text(1.5) + "!", upper("žába"), lower("KŮŇ"), trim("  a b ")  // prints: 1.5! ŽÁBA kůň a b
print pad(7, 3, 0), pad_right("ž", 3, ".") + pad("long", 2)  // prints: 007 ž..long
print split(" a  b"), split("a,,b", ","), split("až", "")  // prints: ["a", "b"] ["a", "", "b"] ["a", "ž"]
print join([1, "a"], "-"), replace("žaba", "a", "á"), letter_code("č"), letter(65)  // prints: 1-a žábá 269 A
print length("kůň"), find("kůň", "ň"), contains("kůň", "x")  // prints: 3 2 false
print part("žlutý", 1, 3), part("žlutý", 4), reverse("kůň")  // prints: lut ý ňůk
print "a\nb"  // prints: a
// prints: b
