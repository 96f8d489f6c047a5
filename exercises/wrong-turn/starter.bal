step
step
left
step
step
left
step
step
