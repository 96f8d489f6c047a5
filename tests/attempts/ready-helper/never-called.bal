// loses: helper
conjure chair
step
conjure dining_table
step
conjure chair
step 2
step 2
conjure chair
step
conjure dining_table
step
conjure chair
step 2
conjure chair
step
conjure dining_table
step
conjure chair
step 2

helper set_table
    conjure chair
    step
    conjure dining_table
    step
    conjure chair
    step 2
end
