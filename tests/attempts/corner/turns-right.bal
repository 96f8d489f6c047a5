// loses: snowman
step
step
right
step
step
