// loses: short
step
step
step
step
step
step
step
left
conjure door
step 2
right
step
conjure window
left
step 2
conjure chimney
right
step 4
