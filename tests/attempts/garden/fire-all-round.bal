// loses: food, short
repeat 5
    conjure tulip
    step
    conjure sunflower
    step
end
// Round to the second bed.
step
right
step 2
right
repeat 5
    conjure carrot
    step
    conjure strawberry
    step
end
step
left
step 9
left
repeat 9
    conjure fire
    step
end
