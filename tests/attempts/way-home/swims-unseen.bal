// loses: bridge, door
speed 9
left
step 3
right
step 6
