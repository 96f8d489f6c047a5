local function put_in_order(numbers)
  for last = #numbers, 2, -1 do
    for i = 1, last - 1 do
      if numbers[i] > numbers[i + 1] then numbers[i], numbers[i + 1] = numbers[i + 1], numbers[i] end
    end
  end
end
local numbers = {}
for i = 1, 3000 do numbers[i] = i * i * 31 % 10007 end
put_in_order(numbers)
print(numbers[1501])
