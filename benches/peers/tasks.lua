local total = 0
local function walk(stride)
  local place = 0
  for _ = 1, 5000 do
    place = (place + stride) % 585
    total = total + place
    coroutine.yield()
  end
end
local tasks = {}
for stride = 1, 200 do tasks[stride] = coroutine.wrap(function() walk(stride) end) end
for _ = 1, 5001 do
  for i = 1, #tasks do tasks[i]() end
end
print(total)
