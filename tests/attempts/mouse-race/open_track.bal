// loses: a, b, c, d, e
// The road has a gap.
scene "track"
hide
sprite 1, finish_line_ns, 214, 261
put lawn, 0, 4
put lawn, 1, 4
