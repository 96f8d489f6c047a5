// loses: nothing
while ahead = deep_lava
    conjure stone_block
    step
end
