// loses: nothing
for y from 0 to 9
    for x from 0 to 14
        put 12, x, y
    end
end
