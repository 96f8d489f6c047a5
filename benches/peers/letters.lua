local total = 0
for round = 1, 1500 do
  local line = ""
  for i = 1, 600 do
    if (i + round) % 3 == 0 then line = line .. "#" else line = line .. "." end
  end
  total = total + #line
end
print(total)
