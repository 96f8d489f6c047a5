// Finish the list, and conjure each thing in it.
goods = [apple, pear]
for thing in goods
    step
end
