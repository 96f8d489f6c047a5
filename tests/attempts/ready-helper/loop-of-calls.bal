// loses: nothing
set_table
step
step
repeat 2
    set_table
end

helper set_table
    conjure chair
    step
    conjure dining_table
    step
    conjure chair
    step 2
end
