// Three is not always enough.
repeat 3
    conjure star
    step
end
