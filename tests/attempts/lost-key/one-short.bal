// loses: stop, column, missing
found = 0
for x from 1 to 12
    step
    if item(x, 6) = door_key
        found = x
        break
    end
end
print found
