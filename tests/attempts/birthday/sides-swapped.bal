// loses: gift, balloon
step 2
conjure cake
right
conjure gift
left
left
conjure balloon
