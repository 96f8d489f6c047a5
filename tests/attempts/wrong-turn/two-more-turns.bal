// loses: nothing
step
step
left
step
step
left
left
left
step
step
