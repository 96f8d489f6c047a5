local Ball = {}
Ball.__index = Ball
function Ball:fly(time)
  self.down = self.down + 9.81 * time
  self.x = self.x + self.across * time
  self.y = self.y + self.down * time
  if self.x < 0 or self.x > 585 then self.across = -self.across end
  if self.y > 290 and self.down > 0 then self.down = -self.down end
end
local balls = {}
for i = 1, 100 do
  balls[i] = setmetatable({ x = i * 5.3, y = i / 7, across = i / 3 - 16, down = 0.0 }, Ball)
end
for _ = 1, 12000 do
  for _, ball in ipairs(balls) do ball:fly(1 / 60) end
end
local left = 0
for _, ball in ipairs(balls) do
  if ball.x < 292 then left = left + 1 end
end
print(left)
