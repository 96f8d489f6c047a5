// loses: changes
repeat 4
    beach_hut
    right
    step
    left
end

helper beach_hut
    conjure white_door
    left
    step
    right
    conjure roof_peak
    right
    left
    step 3
end
