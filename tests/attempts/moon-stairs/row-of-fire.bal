// loses: stars, short
for n from 1 to 6
    put white_cloud, 2 * n, 8 - n
    put star, 2 * n, 7 - n
    wait 300 ms
end
for x from 0 to 14
    put fire, x, 0
end
