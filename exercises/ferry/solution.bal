animals = []
repeat 5
    append animals, ahead
    conjure lawn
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
