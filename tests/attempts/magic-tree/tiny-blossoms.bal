// loses: blossom, recursion
turtle = new_turtle(292, 265)
branch 75, 6
hide_turtle turtle

helper branch(size, levels)
    if levels = 0
        filled_circle turtle_x(turtle), turtle_y(turtle), 1, pink
        return
    end
    pen turtle, brown, 2 * levels - 1
    forward turtle, size
    wait 50 ms
    turn turtle, -30
    branch size * 0.7, levels - 1
    turn turtle, 60
    branch size * 0.7, levels - 1
    turn turtle, -30
    // Back to where this branch began.
    pen_up turtle
    forward turtle, -size
    pen_down turtle
end
