repeat 3
    repeat 2
        conjure crate
        step
    end
    left
    step
    right
end
