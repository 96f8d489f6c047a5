// loses: stop, column, missing
things = []
for x from 1 to 13
    append things, item(x, 6)
end
step find(things, door_key) + 1
print wizard_x
