// loses: food, short
repeat 5
    conjure tulip
    step
    conjure sunflower
    step
end
step
right
step 2
right
repeat 5
    conjure strawberry
    step
    conjure carrot
    step
end
step
