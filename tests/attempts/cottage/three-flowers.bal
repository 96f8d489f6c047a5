// loses: nothing
// The ground floor.
conjure window
step
conjure door
step
conjure window
step
// The roof, from right to left.
left
conjure roof_right
step
left
conjure chimney
step
conjure roof_left
step
step
left
step
repeat 3
    conjure tulip
    step
end
