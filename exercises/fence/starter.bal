conjure fence
step
