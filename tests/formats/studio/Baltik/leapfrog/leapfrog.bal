speed 9
repeat 5
    conjure 12
    step
end
