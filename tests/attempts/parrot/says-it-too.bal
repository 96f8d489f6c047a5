// loses: nothing
word = ask("What shall the parrot say?")
cry = word + ", "
cry += word + "!"
say cry
print cry
