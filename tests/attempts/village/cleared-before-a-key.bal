// loses: street, helper
clear
wait_key
house
house
step 2
house

helper house
    conjure window
    step
    conjure door
    step
    conjure window
    step
    left
    conjure roof_right
    step
    left
    conjure roof
    step
    conjure roof_left
    // Back down, and out of the house.
    left
    step
    left
    step 2
end
