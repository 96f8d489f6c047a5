total = 0
helper walk(stride)
    place = 0
    repeat 5000
        place = (place + stride) mod 585
        total += place
        next_frame
    end
end
for stride from 1 to 200
    start walk(stride)
end
repeat 5001
    next_frame
end
print total
