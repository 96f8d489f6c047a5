step 2
tower 3

helper tower(height)
    // Go up, build, and come back down.
    left
end
