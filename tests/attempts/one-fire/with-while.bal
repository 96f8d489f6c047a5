// loses: nothing
while ahead = fire
    conjure water
end
