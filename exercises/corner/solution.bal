step
step
left
step
step
