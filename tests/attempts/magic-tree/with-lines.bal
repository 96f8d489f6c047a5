// loses: nothing
grow 292, 265, 0, 75, 6
helper grow(x, y, a, l, n)
    x2 = x + l * sin(a)
    y2 = y - l * cos(a)
    line x, y, x2, y2, brown
    if n = 1
        filled_circle x2, y2, 4, pink
    else
        grow x2, y2, a + 30, l * 0.7, n - 1
        grow x2, y2, a - 30, l * 0.7, n - 1
    end
end
