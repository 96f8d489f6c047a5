// loses: snowman
step
step
left
step
