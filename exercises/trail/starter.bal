// Three is not always right. Use a condition instead.
repeat 3
    conjure star
    step
end
