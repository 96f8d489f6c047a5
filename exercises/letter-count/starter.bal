spell = ask("What is your spell?")
count = 0
// Go through the letters.
print count
