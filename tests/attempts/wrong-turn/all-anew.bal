// loses: few
left
step 2
right
step 4
