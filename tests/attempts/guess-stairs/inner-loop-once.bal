// loses: first, crates, end
jump 6, 4
put 24009, 4, 7
put 24009, 5, 6
put 24009, 6, 5
