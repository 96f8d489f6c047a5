// loses: loop
repeat 3
    step
end
step
step
step
step
step
step
step
