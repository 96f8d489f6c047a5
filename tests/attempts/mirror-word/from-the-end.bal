// loses: nothing
word = ask("What will you tell the mirror?")
backwards = ""
for i from length(word) - 1 to 0 by -1
    backwards += word[i]
end
print backwards
