// loses: toy
jump 8, 4
