// loses: missing
x = 0
while x < 13 and item(x, 6) <> door_key
    step
    x += 1
end
print x
