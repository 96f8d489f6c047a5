use "counting"
counted = "mine"
pair = new Pair
print count, count, STRIDE, counted, pair.first  // prints: 12 14 2 mine 1
lines = read_lines("tools.txt")
print lines[0] + 1, lines[1], length(lines)  // prints: 10 žluťoučký kůň 2
// ---
use "nowhere"  // error: no file “nowhere”
// ---
print read_lines("nowhere.txt")  // error: no text file
