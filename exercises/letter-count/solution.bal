spell = ask("What is your spell?")
count = 0
for letter in lower(spell)
    if letter = "a"
        count += 1
    end
end
print count
