speed 7
stretch
left
stretch
right
stretch
right
stretch

helper stretch
    while ahead = soil
        conjure star
        step
    end
end
