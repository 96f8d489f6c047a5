// Call the helper here.

helper set_table
    conjure chair
    step
    conjure dining_table
    step
    conjure chair
    step 2
end
