# Quotes, dashes, spaces and tabs as a worksheet has them.
	PRINT „ahoj“, “ahoj”, 'ahoj', "říká „ne“"  // prints: ahoj ahoj ahoj říká „ne“
print 5 – 2,​ 2 × 3, 1 ≤ 2, "a b"  // prints: 3 6 true a b
print "# and // stay", "a\"b\\"  // prints: # and // stay a"b\
Žába = 1
print zaba + ŽÁBA  // prints: 2
