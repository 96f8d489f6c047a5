// loses: toy
jump 9, 8
