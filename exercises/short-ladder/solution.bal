repeat 5
    conjure ladder
    step
end
