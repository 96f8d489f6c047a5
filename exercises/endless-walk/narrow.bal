scene "start"
for y from 0 to 9
    for x from 3 to 5
        put deep_lava, x, y
    end
end
