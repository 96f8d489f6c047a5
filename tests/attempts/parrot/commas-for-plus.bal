// loses: first, any
word = ask("What shall the parrot say?")
print word, ",", word, "!"
