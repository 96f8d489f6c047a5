// input: 1 type 5
// input: 1 key enter
// input: 2 type 10
// input: 2 key enter
// input: 3 type 12 7 -1,5
// input: 3 key enter
// input: 4 type 1 000
// input: 4 key enter
a = ask("?")
b = ask("?")
answers = [5, 6]
print a + b, a + 1, 1 + a, a * b, -a, b div 3  // prints: 15 6 6 50 -5 3
print a < b, a < "10", a = 5, a = answers[0], a = "5", find(answers, a), max(a, b)  // prints: true true true true true 0 10
print "level " + a, length(b), "10" + 1, text(a) + text(b), "5" = 5, "10" < "9"  // prints: level 5 2 101 510 false true
print b[1] + b[0], b[0] = 1, trim(a) + 1, sqrt(a * a), "abcdefg"[a]  // prints: 01 true 6 5 f
total = 0
for i from a to b
    repeat a
        total += 1
    end
end
step a
print total, wizard_x  // prints: 30 5
print sort(split(ask("?"))), ask_number("?") + 1  // prints: ["-1,5", "7", "12"] 1001
// ---
// input: 1 type 2,5 2.50 007 7
// input: 1 key enter
words = split(ask("?"))
print words[0] = words[1], words[2] = words[3], words[2] + 1  // prints: true false 8
print words[2] + words[3]  // error: added or joined
