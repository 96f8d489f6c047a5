// loses: words, spaces, loop
word = ask("What will you tell the mirror?")
print reverse(word)
