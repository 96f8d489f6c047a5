a = list
append a, 3
insert a, 0, 5
insert a, 2, 4.5
print a, length(a), find(a, 3), find(a, 9), contains(a, 5)  // prints: [5, 3, 4.5] 3 1 -1 true
print sort(copy(a)), part(a, 1, 9), a  // prints: [3, 4.5, 5] [3, 4.5] [5, 3, 4.5]
reverse a
print remove(a), remove(a, 0), a  // prints: 5 4.5 [3]
print sort(["žába", "Čáp", "zebra", "ćup", "Cyril", "úl", "ulice"])  // prints: ["Cyril", "Čáp", "ćup", "úl", "ulice", "zebra", "žába"]
cards = split("abcdefgh", "")
print join(shuffle(cards)) = "abcdefgh", join(sort(cards))  // prints: false abcdefgh
