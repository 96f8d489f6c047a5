// loses: hole, yard
conjure fence
step
conjure fence
conjure fence
conjure fence
