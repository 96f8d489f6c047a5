step
step
conjure cake
left
conjure gift
right
right
conjure balloon
right
