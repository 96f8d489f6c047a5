scene "start"
outline = rgb(31, 24, 51)
wood = rgb(125, 74, 45)
scarlet = rgb(226, 56, 58)
gold = rgb(255, 207, 63)
azure = rgb(42, 87, 196)
// The stand.
oval 340, 222, 70, 13, wood
shape [[372, 160], [379, 160], [379, 227], [372, 227]], wood
// The tail.
shape [[388, 140], [404, 136], [432, 206], [420, 203]], azure
shape [[380, 142], [396, 140], [412, 210], [402, 202]], scarlet
// The perch.
shape [[332, 157], [416, 157], [416, 163], [332, 163]], wood
// The body, the feet and the wing.
oval 352, 84, 52, 72, scarlet
oval 362, 152, 9, 12, gold
oval 376, 152, 9, 12, gold
shape [[376, 118], [405, 112], [412, 158], [388, 144]], azure
oval 374, 102, 32, 32, gold
oval 375, 96, 29, 22, scarlet
// The head.
shape [[364, 62], [368, 40], [377, 60]], gold
shape [[372, 60], [386, 43], [384, 66]], gold
oval 345, 55, 46, 44, scarlet
filled_ellipse 357, 84, 22, 22, scarlet
filled_ellipse 349, 62, 23, 24, white
filled_circle 360, 72, 4, outline
filled_circle 359, 71, 1, white
shape [[352, 82], [354, 90], [346, 93], [341, 86]], rgb(95, 96, 120)
shape [[350, 68], [340, 69], [333, 77], [332, 86], [336, 94], [341, 85], [353, 83]], gold

helper oval(x, y, width, height, colour)
    filled_ellipse x - 1, y - 1, width + 2, height + 2, outline
    filled_ellipse x, y, width, height, colour
end

helper shape(corners, colour)
    filled_polygon corners, colour
    polygon corners, outline
end
