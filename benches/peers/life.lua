local SIDE = 64
local function empty()
  local rows = {}
  for y = 0, SIDE - 1 do
    local row = {}
    for x = 0, SIDE - 1 do row[x] = 0 end
    rows[y] = row
  end
  return rows
end
local grid = empty()
for y = 0, SIDE - 1 do
  for x = 0, SIDE - 1 do
    if (x * x + y * 7 + x * y) % 5 < 2 then grid[y][x] = 1 end
  end
end
local function neighbours(x, y)
  local count = 0
  for row = y - 1, y + 1 do
    for column = x - 1, x + 1 do count = count + grid[row % SIDE][column % SIDE] end
  end
  return count - grid[y][x]
end
local alive = 0
for _ = 1, 100 do
  local later = empty()
  for y = 0, SIDE - 1 do
    for x = 0, SIDE - 1 do
      local around = neighbours(x, y)
      if around == 3 or around == 2 and grid[y][x] == 1 then
        later[y][x] = 1
        alive = alive + 1
      end
    end
  end
  grid = later
end
print(alive)
