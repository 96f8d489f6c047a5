// loses: stars, ground
for piece in [[3, 2], [14, 0], [8, 6], [0, 4]]
    put star, piece[0], piece[1]
end
repeat forever
    wait_key
end
