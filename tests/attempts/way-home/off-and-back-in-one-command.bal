// loses: door
speed infinite
step 7
left
left
step 3
right
step 2
right
step 2
left
step
