// The benchmarks of the studio repeat these twenty lines a hundred times.
speed 8
count = 0
for i from 1 to 3
    conjure wall
    step
    left
    if ahead = 1 and i mod 2 = 1
        conjure conifer
        count += i * 2
    else
        conjure 1122
    end
    right
end
repeat 4
    step 2
    left
end
print "Trees so far:", count
