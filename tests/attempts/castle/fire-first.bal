// loses: towers, helper
for j from 8 to 9
    for i from 0 to 14
        put fire, i, j
    end
end
speed 7
step 2
tower 3
step 3
tower 5
step 4
tower 6
step 3
tower 4

helper tower(height)
    left
    repeat height
        conjure castle_window
        step
    end
    conjure tower_roof
    right
    right
    step height
    left
end
