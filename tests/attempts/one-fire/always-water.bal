// loses: dry
conjure water
