// loses: line, star, loop
repeat 1
    filled_rectangle 0, 0, 585, 290, yellow
end
