// loses: nothing
spell = ask("What is your spell?")
count = 0
place = 0
while place < length(spell)
    if spell[place] = "a" or spell[place] = "A"
        count = count + 1
    end
    place += 1
end
print count
