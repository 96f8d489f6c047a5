step
step
step
right
step
step
