// loses: towel
step
step
step
step
