// loses: any
word = ask("What shall the parrot say?")
print "Baltík, Baltík!"
