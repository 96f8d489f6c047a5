local ALPHABET = "abcdefghijklmnopqrstuvwxyz"
local function shifted(message, shift)
  local result = ""
  for i = 1, #message do
    local sign = message:sub(i, i)
    local place = ALPHABET:find(sign, 1, true)
    if place then
      place = (place - 1 + shift) % 26 + 1
      result = result .. ALPHABET:sub(place, place)
    else
      result = result .. sign
    end
  end
  return result
end
local message = "the wizard walks east and conjures a tree behind every third house of the town"
for round = 1, 8000 do message = shifted(message, round) end
print(message)
