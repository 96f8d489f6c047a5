local known = { 0 }
local function steps(n)
  local count = known[n]
  if count then return count end
  if n % 2 == 0 then count = steps(n / 2) + 1 else count = steps(3 * n + 1) + 1 end
  known[n] = count
  return count
end
local longest = 0
for n = 1, 200000 do longest = math.max(longest, steps(n)) end
print(longest)
