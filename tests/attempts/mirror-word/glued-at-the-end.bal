// loses: words, spaces, loop
word = ask("What will you tell the mirror?")
backwards = ""
for letter in word
    backwards += letter
end
print backwards
