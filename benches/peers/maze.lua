local SIDE = 100
local WAYS = { { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 } }
local total = 0
for round = 1, 20 do
  local far = {}
  for y = 0, SIDE - 1 do
    far[y] = {}
    for x = 0, SIDE - 1 do far[y][x] = -1 end
  end
  far[0][0] = 0
  local queue, head = { { 0, 0 } }, 1
  while head <= #queue do
    local here = queue[head]
    head = head + 1
    for _, way in ipairs(WAYS) do
      local x, y = here[1] + way[1], here[2] + way[2]
      if x >= 0 and y >= 0 and x < SIDE and y < SIDE and far[y][x] < 0 and (x * y + round) % 23 ~= 0 then
        far[y][x] = far[here[2]][here[1]] + 1
        total = total + far[y][x]
        queue[#queue + 1] = { x, y }
      end
    end
  end
end
print(total)
