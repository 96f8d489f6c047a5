scene "start"
animals = shuffle([cat, dog, rabbit, hedgehog, snail, duck, frog, unicorn, ladybird])
for x from 1 to 5
    put animals[x], x, 6
end
