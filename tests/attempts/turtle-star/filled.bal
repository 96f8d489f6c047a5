// loses: line, star, loop
points = []
for i from 0 to 4
    append points, [292 + 105.1 * sin(288 + 144 * i), 132.5 - 105.1 * cos(288 + 144 * i)]
end
polygon points, yellow, 30
