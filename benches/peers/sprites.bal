// Fifteen see-through items of bank 0, from the mushroom on, all over the stage.
const COUNT = 3000000
hide
for i from 0 to COUNT - 1
    draw 8 + i mod 15, i * 7 mod 547, i * 13 mod 262
end
