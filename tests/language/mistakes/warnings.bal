x = 7 // 2
// warning above: write “div”
speed = 5  // warning: hides Baltík's own “speed”
conjure 77001  // warning: has no picture
show_bank 77  // warning: no bank 77
total = 5
helper add(a, b)
    total = a + b  // warning: write “local total”
    return total
end
helper quiet
end
object Cat
    lives = 9
    helper init(lives)
        lives = lives  // warning: write “self.lives”
    end
    helper hurt
        lives = 8  // warning: write “self.lives”
    end
end
print x, quiet  // warning: gives no value back
// prints: 7 nothing
// input: 200 type 5
// input: 201 key enter
age = ask("Age?")
print age = 5  // warning: Ask with “ask_number”
// prints: false
// ---
print 1,2,3  // prints: 1 2 3
print 2 * 3,14  // prints: 6 14
// warning above: 3.14
