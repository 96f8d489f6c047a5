// loses: door
step 4
right
step 2
