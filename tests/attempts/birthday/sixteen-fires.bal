// loses: balloon
step
step
conjure ice_cream
left
conjure gift
right
right
conjure balloon
right
speed 9
step
left
repeat 9
    conjure fire
    step
end
left
left
repeat 14
    conjure fire
    step
end
