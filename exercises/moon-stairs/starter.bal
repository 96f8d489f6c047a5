for n from 1 to 6
    // Work out the column and the row from n.
    put white_cloud, n, 7
end
