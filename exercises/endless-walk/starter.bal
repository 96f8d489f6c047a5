while ahead = deep_lava
    conjure stone_block
end
step
