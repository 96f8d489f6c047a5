step
step
conjure ice_cream
left
conjure gift
right
right
conjure balloon
right
