// loses: nothing
spell = ask("What is your spell?")
count = 0
found = []
for letter in upper(spell)
    if letter = "A"
        append found, letter
    end
end
print length(found)
