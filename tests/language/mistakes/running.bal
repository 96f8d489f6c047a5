helper inner(n)
    return 1 div n  // error: divided by zero
end
helper outer
    return inner(0)  // called: inner
end
print "before"  // prints: before
print outer  // called: outer
// ---
print 9223372036854775807 + 1  // error: too big
// ---
print (-9223372036854775807 - 1) div -1  // error: too big
// ---
print power(0, -1)  // error: divided by zero
// ---
print tan(90)  // error: has no result
// ---
if false
    x = 1
end
print x  // error: has no value yet
// ---
print "5" * 2  // error: with number(…)
// ---
print nothing + [1]  // error: “nothing” and a list
// ---
print 1 < "a"  // error: cannot tell which is greater
// ---
print [1, 2][2]  // error: no place 2 here
// ---
remove []  // error: it is empty
// ---
name = "abc"
name[0] = "x"  // error: Only a list's elements
// ---
for i from 1 to 2 by 0  // error: counts by 0
end
// ---
for i in 5  // error: A list or a text is needed
end
// ---
repeat 5 / 2  // error: the number 2.5
end
// ---
x = 14
jump x + 1, 0  // error: X must be a whole number from 0 to 14
// ---
dot 1, 1, "#" + "+12345"  // error: must be a colour
// ---
place 3, 0, 0  // error: no sprite 3 yet
// ---
object Cat
    lives = 9
end
object Dog
end
print (new Dog).lives  // error: Dog has nothing called “lives”
// ---
fail "No way out"  // error: No way out
