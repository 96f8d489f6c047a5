// loses: loop
step 10
