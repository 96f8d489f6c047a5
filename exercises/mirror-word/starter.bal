word = ask("What will you tell the mirror?")
backwards = ""
// Add the letters one by one.
print backwards
