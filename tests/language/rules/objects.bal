object Square
    x = 0
    marks = []
    helper init(x)
        self.x = x
    end
    helper draw
        print "square", self.x
    end
    helper area
        return self.x * self.x
    end
end
object Dot
    helper draw
        print "dot"
    end
end
square = new Square(3)
s = square
s.x += 1
append s.marks, 1
for shape in [square, new Dot]
    shape.draw  // prints: square 4
    // prints: dot
end
print s.area, new Square(1), s = square, s = copy(s)  // prints: 16 Square(x = 1, marks = []) true false
