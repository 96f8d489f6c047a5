repeat 25
    play_on
    if not is_waiting
        break
    end
    send_key "space"
end
expect wizard_y = 7, "Baltík should stop on the red towel.", 8, 7
expect wizard_x >= 8, "Not there yet. Add a step.", 8, 7
expect wizard_x = 8, "Too far! Drag a step to the bin.", wizard_x, wizard_y
