// loses: stones
erase
step
step
erase
step
left
step
step
step
right
step
