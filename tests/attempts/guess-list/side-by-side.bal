// loses: instruments, wizard
jump 7, 5
put drum, 4, 5
put guitar, 5, 5
put drum, 6, 5
put piano, 7, 5
