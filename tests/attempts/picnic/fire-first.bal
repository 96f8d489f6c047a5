// loses: berries
for j from 0 to 1
    for i from 0 to 14
        put fire, i, j
    end
end
children = ask_number("How many children are coming?")
repeat children
    conjure ice_cream
    step
end
jump 0, 7
repeat 2 * children
    conjure strawberry
    step
end
step
