// loses: rocket, few
step
step
left
step
step
step
step
