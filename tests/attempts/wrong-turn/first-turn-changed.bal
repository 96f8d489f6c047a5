// loses: rocket, few
step
step
right
step
step
left
step
step
