// loses: count, capitals, loop
spell = ask("What is your spell?")
count = 0
for letter in spell
    count += 1
end
print count
