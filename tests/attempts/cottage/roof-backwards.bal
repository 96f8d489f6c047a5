// loses: roof
conjure window
step
conjure door
step
conjure window
step
left
conjure roof_left
step
left
conjure chimney
step
conjure roof_right
step
step
left
step
