const PART = "door"

keys = 0
is_home = false
// Step by step at first, and a very long program in big leaps.
for moves from 1 to 5100
    if has_ended or keys = 100
        break
    else if is_waiting
        is_home = is_home or wizard_x = 10 and wizard_y = 3
        keys += 1
        send_key "space"
    end
    if moves <= 5000
        play
    else
        play_on
    end
    expect contains([[4, 6], [5, 6], [6, 6], [7, 6], [8, 6], [8, 5], [8, 4], [9, 4], [10, 4], [10, 3]], [wizard_x, wizard_y]), "Baltík has left the path here. Where should he have turned?", wizard_x, wizard_y
    if PART = "bridge" and wizard_x >= 8
        stop
    end
end
expect is_home or wizard_x >= 8, "Baltík is not across the bridge yet. Add more steps.", 8, 6
expect is_home or wizard_x = 10 and wizard_y = 3, "Baltík should stop just in front of the door.", 10, 3
