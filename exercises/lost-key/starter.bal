found = 0
for x from 1 to 13
    step
    // Is the key here?
end
print found
