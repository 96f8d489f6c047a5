// loses: gift, balloon
step 2
conjure ice_cream
right
conjure gift
left
left
conjure balloon
