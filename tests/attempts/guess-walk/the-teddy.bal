// loses: nothing
jump 8, 8
