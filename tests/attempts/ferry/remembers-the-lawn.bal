// loses: ashore, list
animals = []
repeat 5
    conjure lawn
    append animals, ahead
    step
end
costume boat
step 3
own_shape
for animal in animals
    conjure animal
    step
end
step
