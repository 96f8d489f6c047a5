// The ground floor.
conjure window
step
