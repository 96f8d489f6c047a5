scene "start"
fruit = list(random(3, 7), apple) + list(random(2, 6), pear)
fruit = shuffle(fruit + list(13 - length(fruit), lawn))
for x from 1 to 13
    put fruit[x - 1], x, 6
end
