// loses: nothing
speed 1
step 4
left
step 2
right
step 2
left
step
wait_key
