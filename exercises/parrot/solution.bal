word = ask("What shall the parrot say?")
print word + ", " + word + "!"
