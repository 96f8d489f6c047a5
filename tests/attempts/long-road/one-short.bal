// loses: mat, loop
repeat 9
    step
end
