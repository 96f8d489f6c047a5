// loses: helper
for x in [1, 5, 11]
    put window, x, 6
    put door, x + 1, 6
    put window, x + 2, 6
    put roof_left, x, 5
    put roof, x + 1, 5
    put roof_right, x + 2, 5
end
house
helper house
end
