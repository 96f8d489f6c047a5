// loses: door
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
repeat 3000
    left
end
step 3
