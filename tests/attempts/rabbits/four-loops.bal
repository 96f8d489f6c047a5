// loses: short
repeat 5
    conjure bush
    step
end
left
repeat 5
    conjure bush
    step
end
left
repeat 5
    conjure bush
    step
end
left
repeat 5
    conjure bush
    step
end
left
