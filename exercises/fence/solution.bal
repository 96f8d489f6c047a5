conjure fence
step
conjure fence
step
conjure fence
step
conjure fence
step
