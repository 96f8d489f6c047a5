local inside = 0
for row = 0, 289 do
  for column = 0, 399 do
    local cx, cy = column / 133 - 2.1, row / 133 - 1.09
    local x, y, passes = 0, 0, 0
    while passes < 50 and x * x + y * y < 4 do
      x, y = x * x - y * y + cx, 2 * x * y + cy
      passes = passes + 1
    end
    if passes == 50 then inside = inside + 1 end
  end
end
print(inside)
