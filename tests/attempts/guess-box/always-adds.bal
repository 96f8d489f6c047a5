// loses: numbers
print "3"
print "5"
print "9"
