// loses: nothing
n = 0
while next_key = nothing
    sprite 5, 3016 + n mod 6, 292, 217
    sprite 6, 3061 + n mod 8, 448, 72
    n += 1
    wait 125
end
