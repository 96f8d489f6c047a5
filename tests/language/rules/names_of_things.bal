put tree, 1, 9
wanted = "tree"
print facing = "east", facing <> "východ", facing = "west", contains(["east"], facing)  // prints: true false false true
print ahead = "tree", ahead = wanted, "strom" = item(1, 9), ahead = "frog"  // prints: true true true false
print find([12, "tree"], "tree"), wanted = 12  // prints: 1 false
dot 1, 1, red
print pixel(1, 1) = "red", rgb(1, 2, 3) = "#010203", pixel(1, 1) = "blue"  // prints: true true false
