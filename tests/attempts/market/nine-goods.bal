// loses: upper, lower, list
goods = [apple, pear, cherries, banana, watermelon, cheese, cake, strawberry, carrot]
stall
jump 3, 7
stall
step

helper stall
    for thing in goods
        conjure thing
        step
    end
end
