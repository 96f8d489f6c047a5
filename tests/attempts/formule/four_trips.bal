// loses: title, field
// No title, and the heap is gone after four trips.
put lorry_rear, 2, 8
for x from 1 to 10
    put potato_plant, x, 9
end
repeat 10
    erase
    step
end
for trip from 1 to 4
    face east
    conjure [potato_heap_3, potato_heap_2, potato_heap_1, lawn][trip - 1]
    face west
    step 8
    face east
    step 8
end
