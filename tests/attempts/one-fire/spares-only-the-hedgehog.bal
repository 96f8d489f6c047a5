// loses: dry
if ahead <> hedgehog
    conjure water
end
