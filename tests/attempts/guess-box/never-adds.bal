// loses: numbers
print "3"
print "2"
print "4"
