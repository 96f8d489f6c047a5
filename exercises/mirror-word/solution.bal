word = ask("What will you tell the mirror?")
backwards = ""
for letter in word
    backwards = letter + backwards
end
print backwards
