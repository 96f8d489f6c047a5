// loses: few
conjure ladder
step
conjure ladder
step
conjure ladder
step
conjure ladder
step
conjure ladder
step
