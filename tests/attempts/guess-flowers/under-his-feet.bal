// loses: first, all
put 1099, 3, 6
put 1099, 5, 6
put 1099, 7, 6
