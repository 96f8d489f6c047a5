// loses: bank, short
repeat 9
    conjure bridge_ew
    step
end
