// loses: ladder, few
repeat 5
    step
    conjure ladder
end
