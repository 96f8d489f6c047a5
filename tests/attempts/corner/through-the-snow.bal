// loses: snowman
left
step 2
right
step 2
