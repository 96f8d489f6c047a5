const SIZE = 3
helper house(width)
    inner = 1
end
object Cat
    lives = 9
    step  // error: holds only its values
    helper purr
        print lives  // error: write “self.lives”
        print self.tail  // error: nothing called “tail”
    end
end
conjrue 2  // error: Did you mean “conjure”?
hosue 2  // error: Did you mean “house”?
print qwertz  // error: does not know “qwertz”. Check
popojdi  // error: Write “step” instead
print inner  // error: belongs to another helper
house 1, 2  // error: needs 1 value, but gets 2
put 2  // error: put ITEM, X, Y
SIZE = 4  // error: is a constant
x = step  // error: gives no value
ahead  // error: only gives a value
tree  // error: write “conjure tree”
x 5  // error: not a command or a helper
x = new Dog  // error: no kind of object called “Dog”
x = Cat()  // error: write “new Cat”
x.lives(1)  // error: cannot be called
break  // error: only inside a loop
return  // error: only inside a helper
print self  // error: only inside an object's helper
speed 11  // error: from 0 to 9
conjure 151  // error: the number 151
scene "nowhere"  // error: no scene “nowhere”
if 3  // error: A condition is true or false
    helper nested  // error: cannot be inside another block
    end
end
helper twin
end
helper twin  // error: already taken
end
helper pair(a, a)  // error: already taken
end
