if ahead = fire
    conjure water
end
