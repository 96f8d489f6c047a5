// loses: nothing
jump 11, 5
put drum, 4, 5
put guitar, 6, 5
put drum, 8, 5
put piano, 10, 5
