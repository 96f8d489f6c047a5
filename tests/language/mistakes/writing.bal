x = 3,14  // error: with a dot, not a comma: 3.14
wait 0,5 s  // error: 0.5
print "open  // error: has no end
print (1 + 2  // error: never closed
print 1 +  // error: ends too early
x = 5 § 2  // error: (U+00A7)
x = 9223372036854775808  // error: too big
x = 7 % 2  // error: Use “mod”
x = 8 : 2  // error: Use “/”
x == 2  // error: Use “=”
step;  // error: no need for “;”
5 = x  // error: not a command
print(1) = 2  // error: Nothing can be stored
for i = 1 to 5  // error: for i from … to …
end
for i to 5  // error: expected “from”
end
language en  // error: first line
else  // error: needs an open “if”
end  // error: nothing to close
// ---
language de  // error: does not know the language “de”
// ---
repeat 2
    if ahead = 1  // error: This “if” has no “end”
        step
end
// ---
if true
else
else  // error: Nothing more can come
end
helper while  // error: already has a job
end
