// loses: nothing
step 2
right
right
right
step 2
