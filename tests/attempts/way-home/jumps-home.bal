// loses: bridge, door
jump 10, 3
