// The first step is done. Add the others.
step
