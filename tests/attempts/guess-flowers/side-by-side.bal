// loses: all
put 1099, 4, 6
put 1099, 5, 6
put 1099, 6, 6
