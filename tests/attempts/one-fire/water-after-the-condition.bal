// loses: dry
if ahead = fire
end
conjure water
