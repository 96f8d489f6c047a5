repeat 14
    conjure 12
    step
end
