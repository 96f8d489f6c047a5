// loses: on, off, walls
put lit_window, 4, 3
put lit_window, 10, 7
put lit_window, 8, 5
repeat forever
    wait_key
end
