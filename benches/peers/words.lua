local words = {}
for i = 1, 5000 do words[i] = "word" .. i * i % 701 end
local counts = {}
for _ = 1, 600 do
  for _, word in ipairs(words) do
    if counts[word] then counts[word] = counts[word] + 1 else counts[word] = 1 end
  end
end
local most = 0
for _, count in pairs(counts) do most = math.max(most, count) end
print(most)
