x = 7 // 2  // error: write “div”
speed = 5  // error: hides Baltík's own “speed”
total = 5
helper add(a, b)
    total = a + b  // error: Write “local” if the helper should have its own, or “global”
    return total
end
helper quiet
end
object Cat
    lives = 9
    helper hurt
        lives = 8  // error: write “self.lives”
    end
end
print x, quiet  // error: gives no value back
print 2 * 3,14  // error: 3.14
wait 2  // error: 2 ms is too short to see
Total = 1  // error: “Total” and “total” are one name
print wait_key = "lfet"  // error: “wait_key” can never be the text "lfet". It is a key's name
print facing = 1  // error: It is a direction
print random(0.0, 1.0)  // error: only whole numbers
for i from 5 to 1  // error: Count “by -1”
end
t = "abc"
reverse t  // error: only gives a value
print sqrl(1)  // error: Did you mean “sqrt”
print frg(1)  // error: does not know “frg”. Check
// ---
print [1][-1]  // error: the last one is length(…) - 1
