// loses: instruments
jump 11, 5
put drum, 3, 5
put guitar, 5, 5
put drum, 7, 5
put piano, 9, 5
