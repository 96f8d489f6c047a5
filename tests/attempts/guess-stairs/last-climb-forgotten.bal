// loses: end
jump 9, 5
put 24009, 4, 7
put 24009, 5, 7
put 24009, 6, 6
put 24009, 7, 6
put 24009, 8, 5
put 24009, 9, 5
