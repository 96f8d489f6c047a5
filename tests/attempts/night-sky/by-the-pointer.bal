// loses: nothing
repeat forever
    if mouse_down and mouse_y < 7 * 29
        put 66, mouse_x div 39, mouse_y div 29
    end
end
