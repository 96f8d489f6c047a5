// loses: street, helper
house
house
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
    left
    step
    left
    step 2
end
