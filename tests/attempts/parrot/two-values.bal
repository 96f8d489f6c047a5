// loses: nothing
print "Hello!"
print "Tell me something"
word = ask()
print word + ",", word + "!"
