cells = [[5, 7], [6, 7], [7, 7], [7, 6], [7, 5]]
repeat 25
    play_on
    if not is_waiting
        break
    end
    send_key "space"
end
for action in seen_actions
    if action[0] = "step"
        expect action[1] <> 7 or action[2] <> 4, "Too far! Drag a step to the bin.", 7, 4
        expect contains(cells, [action[1], action[2]]), "Baltík has left the path here. Turn him towards the snowman.", action[1], action[2]
    end
end
expect wizard_x = 7 and wizard_y = 5, "Baltík should stop just in front of the snowman.", 7, 5
