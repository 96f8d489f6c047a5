// loses: left, shelf
put 30001, 5, 4
put 30002, 6, 4
put 30003, 7, 4
put 30004, 8, 4
put 30005, 9, 4
