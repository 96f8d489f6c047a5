// loses: yard
conjure fence
step
conjure fence
step
conjure fence
step
conjure fence
step
left
conjure fence
