// loses: list
unused = []
a1 = item(1, 6)
put lawn, 1, 6
put a1, 9, 6
a2 = item(2, 6)
put lawn, 2, 6
put a2, 10, 6
a3 = item(3, 6)
put lawn, 3, 6
put a3, 11, 6
a4 = item(4, 6)
put lawn, 4, 6
put a4, 12, 6
a5 = item(5, 6)
put lawn, 5, 6
put a5, 13, 6
