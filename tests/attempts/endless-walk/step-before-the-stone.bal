// loses: first, every, changes
while ahead = deep_lava
    step
    conjure stone_block
end
step
