// loses: trail
left
repeat 5
    conjure fire
    step
end
left
left
step 5
left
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
