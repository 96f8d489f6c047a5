// Finds the board by its labels, and makes the first move. A person judges the computer's play.

const PART = "board"
const LETTERS = "abcdefghijkl"

play_on 10 s
send_key "enter"
play 1 s

// The middle of square a1, and how far it is to the next square.
corner_x = middle_of("a")[0]
square_width = (middle_of("l")[0] - corner_x) / 11
square_height = (middle_of("3")[1] - middle_of("12")[1]) / 9
corner_y = middle_of("3")[1] + 2 * square_height
expect min(square_width, square_height) >= 10, "The letters should go from left to right, and the numbers from the bottom up."

if PART = "board"
    for i from 0 to 11
        expect_label LETTERS[i], 0, corner_x + i * square_width
        expect_label text(i + 1), 1, corner_y - i * square_height
    end
else
    // Each of the seeds in exercise.toml gives another number.
    choice = random(1, 3) - 1
    if PART = "wrong"
        expect_refusal ["m5", "a13", "c0"][choice]
    end
    expect_stone [2, 7, 11][choice], [7, 10, 0][choice]
end

helper middle_of(words)
    for label in seen_labels
        if lower(trim(label[0])) = words
            return middle(label)
        end
    end
    fail "Write the letters a to l and the numbers 1 to 12 by the board, each as a text of its own."
end

helper middle(label)
    return [label[1] + label[3] / 2, label[2] + label[4] / 2]
end

// The axis is 0 for a label's PX and 1 for its PY.
helper expect_label(words, axis, wanted)
    for label in seen_labels
        if lower(trim(label[0])) = words and abs(middle(label)[axis] - wanted) < 5
            return
        end
    end
    fail "This label is missing, or is not level with its squares: " + words
end

helper expect_refusal(typed)
    old_looks = board_looks
    old_texts = seen_texts
    send_text typed
    play 1 s
    old_texts += seen_texts
    send_key "enter"
    is_explained = false
    repeat 50
        play 100 ms
        for words in seen_texts
            is_explained = is_explained or length(words) > 3 and not contains(old_texts, words)
        end
    end
    expect is_explained, "Write why this move is refused: " + typed
    expect board_looks = old_looks, "The board should stay empty after this wrong move: " + typed
end

helper expect_stone(column, row)
    typed = LETTERS[column] + (row + 1)
    old_looks = board_looks
    send_text typed
    play 1 s
    send_key "enter"
    // It stops at the stone, so that the computer may think for as long as it likes.
    repeat 120
        play 10 ms
        if look_of(column, row) <> old_looks[12 * row + column]
            break
        end
    end
    looks = board_looks
    changes = 0
    for i from 0 to 143
        if looks[i] <> old_looks[i]
            changes += 1
        end
    end
    is_placed = looks[12 * row + column] <> old_looks[12 * row + column] and changes <= 4
    expect is_placed, "A cross should appear on the square that is typed: " + typed
end

helper board_looks
    looks = []
    for i from 0 to 143
        append looks, look_of(i mod 12, i div 12)
    end
    return looks
end

// The colours along a line through the middle of a square.
helper look_of(column, row)
    colours = []
    reach = round(min(square_width, square_height) / 3)
    for i from -reach to reach
        append colours, seen_colour(corner_x + column * square_width + i, corner_y - row * square_height)
    end
    return colours
end
