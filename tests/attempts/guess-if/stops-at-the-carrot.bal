// loses: flowers, end
jump 4, 6
put 1099, 4, 6
