// loses: towel
step
step
