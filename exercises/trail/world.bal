scene "start"
turn_x = random(3, 6)
top_y = random(3, 5)
end_x = random(9, 13)
end_y = random(7, 8)
for x from 1 to turn_x
    put soil, x, 8
end
for y from top_y to 8
    put soil, turn_x, y
end
for x from turn_x to end_x
    put soil, x, top_y
end
for y from top_y to end_y
    put soil, end_x, y
end
clearing = [boy, gingerbread_house, girl]
for i from 0 to 2
    put lawn, end_x - 1 + i, end_y + 1
    put clearing[i], end_x - 1 + i, end_y + 1
end
