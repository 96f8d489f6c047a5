repeat 4
    beach_hut
end

helper beach_hut
    conjure white_door
    left
    step
    right
    conjure roof_peak
    right
    step
    left
    step 3
end
