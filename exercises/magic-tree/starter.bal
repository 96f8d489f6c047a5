turtle = new_turtle(292, 265)
pen turtle, brown, 3
branch 75, 6

helper branch(size, levels)
    forward turtle, size
    // Two smaller trees grow from here.
    forward turtle, -size
end
