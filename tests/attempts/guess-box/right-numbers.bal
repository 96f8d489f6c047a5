// loses: nothing
print "3"
print "5"
print "4"
