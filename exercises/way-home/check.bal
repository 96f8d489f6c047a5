const PART = "door"

repeat 2000
    if has_ended or is_waiting and wizard_y = 3
        break
    else if is_waiting
        send_key "space"
    end
    play
    expect contains([[4, 6], [5, 6], [6, 6], [7, 6], [8, 6], [8, 5], [8, 4], [9, 4], [10, 4], [10, 3]], [wizard_x, wizard_y]), "Baltík has left the path here. Where should he have turned?", wizard_x, wizard_y
    if PART = "bridge" and wizard_x >= 8
        stop
    end
end
expect wizard_x >= 8, "Baltík is not across the bridge yet. Add more steps.", 8, 6
expect wizard_x = 10 and wizard_y = 3, "Baltík should stop just in front of the door.", 10, 3
