// loses: trail, house
speed 7
stretch
left
stretch
right
stretch
left
stretch

helper stretch
    while ahead = soil
        conjure star
        step
    end
end
