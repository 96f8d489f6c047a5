helper loud(value)
    print "asked", value
    return value
end
print 1 = 1, 1 == 2, 1 <> 2, 1 != 1, 1 <= 1, 2 >= 3  // prints: true false true false true false
print 1 less_than 2, 1 greater_than 2, 2 at_most 2, 1 at_least 2  // prints: true false true false
print 1 < 2 <= 2, 1 < 3 < 2, not 1 = 2, true or false and false  // prints: true false true true
print "5" = 5, nothing = nothing, nothing = 0, "čaj" < "Dub"  // prints: false true false true
x = loud(false) and loud(true)  // prints: asked false
x = loud(true) or loud(false)  // prints: asked true
x = 3 < loud(2) < loud(9)  // prints: asked 2
for n in [1, 2, 3]
    if n = 1
        print "one"  // prints: one
    else if n = 2
        print "two"  // prints: two
    else
        print "many"  // prints: many
    end
end
