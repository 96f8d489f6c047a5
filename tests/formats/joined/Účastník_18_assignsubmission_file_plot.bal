repeat 4
    conjure 2
    step
end
