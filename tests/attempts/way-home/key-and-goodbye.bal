// loses: nothing
// Over the bridge.
step
step
step
step
// Along the path to the door.
left
step
step
right
step
step
left
step
wait_key
clear
print "Bye!"
