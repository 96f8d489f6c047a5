// loses: nothing
step 3
