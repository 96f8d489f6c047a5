// loses: all
put 1099, 4, 6
put 1099, 6, 6
put 1099, 8, 6
put 1099, 10, 6
