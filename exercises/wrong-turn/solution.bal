step
step
left
step
step
right
step
step
