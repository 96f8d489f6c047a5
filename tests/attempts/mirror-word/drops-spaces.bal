// loses: spaces, loop
word = ask("What will you tell the mirror?")
backwards = ""
for letter in word
    backwards = trim(letter + backwards)
end
print backwards
