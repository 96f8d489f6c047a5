scene "start"
for x from 5 to 10
    put wagon_8 - (x - 5), x, 5
end
