local sqrt, abs, min, max = math.sqrt, math.abs, math.min, math.max
local total = 0
for x = -600, 600 do
  for y = -500, 500 do
    if sqrt(x * x + y * y) < 400.5 then
      total = total + max(abs(x), abs(y))
    else
      total = total + min(abs(x - y), 9)
    end
  end
end
print(total)
