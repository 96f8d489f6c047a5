// loses: a, b, c
// No formula car, and nothing to collect.
scene "field"
write "22 z 22", 10, 5
write "00:10:00", 450, 5
write "Well done!", 250, 140
