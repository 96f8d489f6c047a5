// loses: nothing
put 30002, 5, 4
put 30004, 6, 4
put 30001, 7, 4
put 30003, 8, 4
put 30005, 9, 4
