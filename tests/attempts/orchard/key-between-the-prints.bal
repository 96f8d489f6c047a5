// loses: nothing
apples = 0
pears = 0
repeat 13
    if ahead = apple
        apples += 1
    end
    if ahead = pear
        pears += 1
    end
    step
end
step
print "Apples:", apples
wait_key
print "Pears:", pears
