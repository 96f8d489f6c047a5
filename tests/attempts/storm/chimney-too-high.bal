// loses: chimney, short
step 7
left
conjure door
step 2
right
step
conjure window
left
step 3
conjure chimney
right
step 4
