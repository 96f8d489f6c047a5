// loses: helper
one_door
for x in [1, 5, 11]
    put window, x, 6
    put door, x + 1, 6
    put window, x + 2, 6
    put roof_left, x, 5
    put roof, x + 1, 5
    put roof_right, x + 2, 5
end
helper one_door
    put door, 2, 6
end
