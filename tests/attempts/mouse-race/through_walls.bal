// loses: d, e
// The car is always at the mouse, and the result is always one lap.
scene "track"
hide
sprite 1, finish_line_ns, 214, 261
write "Name", 100, 70
name = ask("", 100, 90)
sprite 2, red_formula_top, 214, 261
clock = stopwatch
write "Lap 1", 100, 110, blue
while elapsed(clock) < 30 s
    write 30 - elapsed(clock) div 1000, 100, 130, red
    place 2, mouse_x, mouse_y
end
write "Laps: 1", 100, 150
