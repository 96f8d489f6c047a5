step
step
step
