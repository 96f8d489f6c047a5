step
step
