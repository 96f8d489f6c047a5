// loses: nothing
animals = []
repeat 5
    append animals, ahead
    conjure lawn
    step
end
repeat 3
    conjure bridge_ew
    step
end
for animal in animals
    conjure animal
    step
end
step
