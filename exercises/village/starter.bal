house

helper house
    // Build one whole house here.
    conjure window
end
