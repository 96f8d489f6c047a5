// loses: loop
spell = ask("What is your spell?")
count = 0
print length(spell) - length(replace(lower(spell), "a", ""))
