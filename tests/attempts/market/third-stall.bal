// loses: lower, list
goods = [apple, pear, cherries, banana, watermelon, cheese, cake]
stall
jump 3, 7
stall
jump 3, 8
stall

helper stall
    for thing in goods
        conjure thing
        step
    end
end
