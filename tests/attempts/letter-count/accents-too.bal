// loses: capitals, loop
spell = ask("What is your spell?")
count = 0
for letter in lower(spell)
    if contains("aáä", letter)
        count += 1
    end
end
print count
