// loses: nothing
word = ask("What will you tell the mirror?")
reverse = ""
for letter in word
    reverse = letter + reverse
end
print reverse
