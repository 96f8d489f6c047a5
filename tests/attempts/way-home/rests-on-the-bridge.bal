// loses: nothing
speed 9
step 2
wait_key
step 2
left
step 2
right
step 2
left
step
