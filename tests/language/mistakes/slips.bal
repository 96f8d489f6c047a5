x = [1]
wait key  // error: one word: wait_key
pen up x  // error: one word: pen_up
my age = 9  // error: one word: my_age
conjure2  // error: Write “conjure 2”
repeat 3 times  // error: no need for “times”
end repeat  // error: no need for “repeat”
if x = 1 then  // error: no need for “then”
elif x = 2  // error: Use “else if”
else x = 3  // error: Use “else if”
end
while x => 1  // error: Use “>=”
end
for i from 1 to 9 step 2  // error: Use “by”
end
repeat 2 {  // error: curly brackets
end
def house():  // error: Use “helper”
x++  // error: Use “+= 1”
x := 1  // error: Use “=”
x = .5  // error: Use “0.5”
x = random 1, 6  // error: in brackets: random(…)
step, left  // error: “left” is another command
step 3 right  // error: “right” is another command
left left  // error: “left” is another command
print Good morning!  // error: in quotes: "Good morning!"
// ---
x = [1]
conjure "tree"  // error: Write tree without quotes
face "east"  // error: Write east without quotes
face left  // error: a direction (east, south, west, north)
x = key_down(left)  // error: in quotes: "left"
x = wait_key = space  // error: in quotes: "space"
x.append(2)  // error: append LIST, VALUE
forever  // error: Use “repeat forever”
// ---
print sqr(3)  // error: Use “power”
print random.choice([1])  // error: Use “random”
