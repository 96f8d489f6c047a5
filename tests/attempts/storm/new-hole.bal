// loses: chimney, short
step 7
left
conjure door
step 2
right
step
conjure window
left
step 2
conjure chimney
left
erase
right
right
step 4
