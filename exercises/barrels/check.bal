// Looks at the field, and then plays the game with the arrows.

const PART = "a"
const BARRELS = 22
// The count and the time begin above this line.
const TOP = 58

// The letters of every text that has been on the screen.
messages = []
has_begun = false

repeat 300
    play_on 1 s
    if has_ended or is_waiting or is_ready
        break
    end
end
if PART = "a"
    expect has_field, "Show a rectangle of lawn, at least 5 cells wide and 4 high."
    expect is_shown(formula_car), "Put the formula car from bank 22 in a cell, or make it a sprite."
    expect is_shown(small_letter_z), "Put the letter z from bank 22 in a cell, or make it a sprite."
else
    play_game
end

helper is_ready
    if PART = "a"
        return has_field and is_shown(formula_car) and is_shown(small_letter_z)
    end
    return barrel_cells <> []
end

helper play_game
    watch 1 s
    // A countdown may come first.
    repeat 5
        if shown_count = nothing and PART = "b"
            watch 1 s
        end
    end
    greens = green_cells
    places = []
    fetched = 0
    collected = with_unseen(0)
    expect PART = "c" or shown_count = collected, "At the top left, write the count. It begins at 0."
    expect PART = "c" or contains(top_left_numbers, BARRELS), "After the count, write that there are 22 barrels in all."
    while collected < BARRELS
        lying = barrel_cells
        expect lying <> [], "A barrel should lie in a green cell until all 22 are collected."
        goal = lying[0]
        if PART = "b"
            expect length(lying) = 1, "There should be only one barrel at a time.", goal[0], goal[1]
            expect contains(greens, goal), "A barrel should appear only on the green.", goal[0], goal[1]
        end
        if not contains(places, goal)
            append places, goal
        end
        known = fetch(goal, greens, collected)
        collected = with_unseen(collected + 1)
        fetched += 1
        // The closing message may take the place of the count.
        is_gone = collected >= BARRELS and (shown_count = nothing or abs(shown_count - BARRELS) > 2)
        expect PART = "c" or shown_count = collected or is_gone, "When Baltík steps on a barrel, the count should go up by one.", goal[0], goal[1]
        if PART = "b" and fetched = 1
            expect_clock 1500 ms
            expect_clock 61 s
        end
    end
    if PART = "b"
        expect length(places) >= 8, "Each barrel should appear on a random cell."
    else
        expect length(messages) > known, "After the 22nd barrel, and no sooner, write a closing message."
    end
end

// A barrel that falls under Baltík may be collected at once. This adds those to a count.
helper with_unseen(count)
    unseen = 0
    for action in seen_actions
        if action[0] = "step" or action[0] = "jump"
            unseen = 0
        else if action[3] = petrol_barrel and [action[1], action[2]] = here
            unseen += 1
        end
    end
    if item(wizard_x, wizard_y) = petrol_barrel
        unseen = max(0, unseen - 1)
    end
    if shown_count <> nothing and count <= shown_count <= count + unseen
        return shown_count
    end
    return count + unseen
end

// Leads him to a barrel, and gives how many messages there were before his last step.
helper fetch(goal, greens, collected)
    if goal = here
        // He steps off a barrel that is under him, and back if it is still there.
        known = length(messages)
        press way_to(greens[0], greens, greens[1])
        if not contains(barrel_cells, goal)
            watch 3 s
            return known
        end
    end
    repeat 30
        expect PART = "c" or shown_count = collected, "The count should change only when Baltík steps on a barrel."
        known = length(messages)
        press way_to(goal, greens, goal)
        if here = goal
            break
        end
    end
    watch 3 s
    return known
end

// The arrow towards a cell, or towards the spare one if he is there already.
helper way_to(goal, greens, spare)
    if goal = here
        goal = spare
    end
    dx = sign(goal[0] - wizard_x)
    if dx <> 0 and (goal[1] = wizard_y or contains(greens, [wizard_x + dx, wizard_y]))
        return [dx, 0]
    end
    return [0, sign(goal[1] - wizard_y)]
end

// Holds an arrow until he moves, and gives him as long again to finish the step.
helper press(way)
    arrow = ["up", "left", nothing, "right", "down"][2 + way[0] + 2 * way[1]]
    before = here
    began = play_time
    send_down arrow
    while here = before and not has_ended and play_time < began + 5 s
        play 10 ms
    end
    send_up arrow
    watch play_time - began + 100 ms
    // The first press may only start the game, or come during a countdown.
    is_first = not has_begun
    has_begun = true
    if is_first and here = before
        press way
        return
    end
    goal = [before[0] + way[0], before[1] + way[1]]
    expect here = goal or not has_ended, "The game should go on until all 22 barrels are collected."
    expect here = goal, "Each press of an arrow should move Baltík one cell that way.", goal[0], goal[1]
end

// Plays for a time, and notes each new message.
helper watch(duration)
    repeat round_up(duration / 100)
        play 100 ms
        for words in seen_texts
            letters = ""
            for symbol in words
                if upper(symbol) <> lower(symbol)
                    letters += symbol
                end
            end
            if letters <> "" and not contains(messages, letters)
                append messages, letters
            end
        end
    end
end

helper expect_clock(duration)
    before = shown_time
    play duration
    expect abs(shown_time - before - duration) < 300 ms, "The time should keep running, as fast as a real clock."
end

helper shown_time
    for label in seen_labels
        found = numbers_in(label[0])
        is_clock = length(found) = 3 and length(split(label[0], ":")) >= 3
        if is_clock and label[2] < TOP and not is_on_left(label) and found[1] < 60 and found[2] < 100
            return found[0] * 60 s + found[1] * 1 s + found[2] * 10 ms
        end
    end
    fail "At the top right, write the time as one text, such as 01:07:25. Seconds go only up to 59."
end

helper shown_count
    return (top_left_numbers + [nothing])[0]
end

// The numbers that are written at the top left, the leftmost first.
helper top_left_numbers
    found = []
    leftmost = screen_width
    for label in seen_labels
        if label[2] < TOP and is_on_left(label) and numbers_in(label[0]) <> []
            if label[1] < leftmost
                leftmost = label[1]
                found = numbers_in(label[0]) + found
            else
                found += numbers_in(label[0])
            end
        end
    end
    return found
end

helper is_on_left(label)
    return label[1] + label[3] / 2 < screen_width / 2
end

helper numbers_in(words)
    found = []
    digits = ""
    for symbol in words + " "
        if contains("0123456789", symbol)
            digits += symbol
        else if digits <> ""
            append found, number(digits)
            digits = ""
        end
    end
    return found
end

helper has_field
    greens = green_cells
    for corner in greens
        is_open = true
        for i from 0 to 19
            is_open = is_open and contains(greens, [corner[0] + i mod 5, corner[1] + i div 5])
        end
        if is_open
            return true
        end
    end
    return false
end

helper green_cells
    return cells_with([lawn, lawn_daisies, lawn_tufts, meadow, grass, petrol_barrel], 0)
end

// A barrel in the top row is only a picture beside the count.
helper barrel_cells
    return cells_with([petrol_barrel], 1)
end

helper is_shown(wanted)
    for figure in seen_sprites
        if figure[0] = wanted
            return true
        end
    end
    return cells_with([wanted], 0) <> []
end

helper cells_with(wanted, first_row)
    cells = []
    for y from first_row to 9
        for x from 0 to 14
            if contains(wanted, item(x, y))
                append cells, [x, y]
            end
        end
    end
    return cells
end

helper here
    return [wizard_x, wizard_y]
end
