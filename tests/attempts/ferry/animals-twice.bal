// loses: ashore, list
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
for i from 0 to 4
    put animals[i], 9 + i, 7
end
