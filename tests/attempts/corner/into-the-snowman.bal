// loses: snowman
step
step
left
step
step
step
