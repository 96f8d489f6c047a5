// loses: nothing
conjure fence
step
conjure fence
step
conjure fence
step
conjure fence
