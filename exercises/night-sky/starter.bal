repeat forever
    wait_key
    // Put the star where the click was.
    put star, 7, 3
end
