// loses: nothing
repeat 5
    step
    step
end
