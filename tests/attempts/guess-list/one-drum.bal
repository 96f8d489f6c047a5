// loses: instruments, wizard
jump 9, 5
put drum, 4, 5
put guitar, 6, 5
put piano, 8, 5
