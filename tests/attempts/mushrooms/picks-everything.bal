// loses: only
repeat 13
    conjure meadow
    step
end
