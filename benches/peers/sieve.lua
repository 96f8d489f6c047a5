local LIMIT = 5000000
local is_prime, count = {}, 0
for i = 1, LIMIT do is_prime[i] = true end
for i = 2, LIMIT do
  if is_prime[i] then
    count = count + 1
    for multiple = i * i, LIMIT, i do is_prime[multiple] = false end
  end
end
print(count)
