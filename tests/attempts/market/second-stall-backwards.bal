// loses: lower, list
goods = [apple, pear, cherries, banana, watermelon, cheese, cake]
stall
jump 11, 7
face west
stall
step

helper stall
    for thing in goods
        conjure thing
        step
    end
end
