// loses: door
step 6
left
step 3
