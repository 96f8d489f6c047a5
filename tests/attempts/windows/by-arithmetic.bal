// loses: nothing
while true
    wait_key
    x = mouse_x div 39
    y = mouse_y div 29
    if contains([1148, 1149], item(x, y))
        put 2297 - item(x, y), x, y
    end
end
