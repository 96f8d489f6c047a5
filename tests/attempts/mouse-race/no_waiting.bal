// loses: b, c, d, e
// No label, a limit that stands still, and a car that does not wait after a crash.
scene "track"
hide
sprite 1, finish_line_ns, 214, 261
name = ask("", 100, 90)
sprite 2, red_formula_top, 214, 261
write "Lap 1", 100, 110, blue
write 30, 100, 130, red
repeat forever
    if pixel(mouse_x, mouse_y) = dark_grey
        place 2, mouse_x, mouse_y
    end
end
