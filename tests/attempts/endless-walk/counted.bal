// loses: every, changes
repeat 7
    conjure stone_block
    step
end
step
