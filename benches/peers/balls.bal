object Ball
    x = 0.0
    y = 0.0
    across = 0.0
    down = 0.0
    helper fly(time)
        self.down += 9.81 * time
        self.x += self.across * time
        self.y += self.down * time
        if self.x < 0 or self.x > 585
            self.across = -self.across
        end
        if self.y > 290 and self.down > 0
            self.down = -self.down
        end
    end
end
balls = []
for i from 1 to 100
    ball = new Ball
    ball.x = i * 5.3
    ball.y = i / 7
    ball.across = i / 3 - 16
    append balls, ball
end
repeat 12000
    for ball in balls
        ball.fly(1 / 60)
    end
end
left = 0
for ball in balls
    if ball.x < 292
        left += 1
    end
end
print left
