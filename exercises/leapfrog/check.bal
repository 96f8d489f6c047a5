// Looks at the board, and plays both sides by clicking. A square is [column, row].

const PART = "board"

texts_so_far = []
columns = 6
rows = 7
square_width = 48
square_height = 64
if PART = "sizes"
    // These go with the constants of the second world in exercise.toml.
    columns = 9
    rows = 6
    square_width = 40
    square_height = 80
end

play_on 10 s
if PART = "board" or PART = "sizes"
    expect_board
else if PART = "moves"
    watch_moves
else if PART = "wrong"
    watch_wrong_moves
else if PART = "win"
    watch_win
else
    choose [1, 5]
    expect not has_ended, "The game should go on until Esc is pressed."
    send_down "escape"
    play 3 s
    expect has_ended, "Esc should end the game, even when a stone is chosen."
end

helper expect_board
    for row from 0 to rows - 1
        for column from 0 to columns - 1
            square = [column, row]
            ground = [grey, yellow][(rows - row + column) mod 2]
            is_framed = colour_in(square, 5, 13) = ground and colour_in(square, square_width - 4, square_height - 12) = ground
            expect is_framed, "Draw grey and yellow squares of the given size. The bottom left one is yellow."
            wanted = ground
            if ground = yellow and row < 2
                wanted = blue
            else if ground = yellow and row >= rows - 2
                wanted = red
            end
            is_filled = colour_in(square, 10, 18) = wanted and colour_in(square, square_width - 11, square_height - 19) = wanted
            expect is_filled, "Draw stones of the given size: blue in the top two rows, red in the bottom two."
        end
    end
    expect_turn red
end

helper watch_moves
    move [1, 5], [2, 4], red
    expect_turn blue
    move [1, 1], [2, 2], blue
    expect_turn red
    // Red jumps a stone of its own, then blue jumps a red one, and red steps back.
    move [3, 5], [1, 3], red
    move [2, 2], [0, 4], blue
    expect stone_on([2, 4]) = red and stone_on([1, 3]) = red, "A stone that is jumped over should stay on the board."
    move [2, 4], [3, 5], red
end

helper watch_wrong_moves
    choose [1, 5]
    // Grey, straight ahead, taken, too far, and a jump over nothing.
    for target in [[1, 4], [1, 3], [0, 6], [4, 2], [3, 3]]
        sounds = heard_sounds
        before = stone_on(target)
        click_on target
        expect stone_on(target) = before and is_dotted([1, 5]), "After a wrong move, the stone should stay where it is, still dotted."
        expect heard_sounds > sounds, "A wrong move should beep."
    end
    click_on [1, 5]
    expect not is_dotted([1, 5]), "A second click on the stone should take its dots away."
    click_on [1, 1]
    expect not is_dotted([1, 1]), "Only the player whose turn it is may choose a stone."
    sounds = heard_sounds
    move [3, 5], [4, 4], red
    expect heard_sounds = sounds, "A right move should not beep."
end

helper watch_win
    move [1, 5], [2, 4], red
    move [1, 1], [0, 2], blue
    move [2, 4], [3, 3], red
    move [0, 2], [1, 3], blue
    move [3, 3], [2, 2], red
    move [1, 3], [0, 4], blue
    choose [2, 2]
    old_texts = texts_so_far + seen_texts
    click_on [1, 1]
    is_announced = false
    for words in seen_texts
        is_announced = is_announced or not contains(old_texts, words)
    end
    expect is_announced, "Red has filled the last gap in blue's home. Write who has won."
    click_on [0, 4]
    expect not is_dotted([0, 4]), "After a win, nobody should move any more."
end

helper move(source, target, colour)
    choose source
    click_on target
    is_moved = stone_on(source) = yellow and stone_on(target) = colour and not is_dotted(target)
    expect is_moved, "The chosen stone should step or jump diagonally, in any direction, to the free square that is clicked."
    texts_so_far += seen_texts
end

helper choose(square)
    click_on square
    expect is_dotted(square), "A click on a stone of the player to move should make it dotted."
end

helper click_on(square)
    send_move (square[0] + 0.5) * square_width, (square[1] + 0.5) * square_height
    send_down "click"
    play 100 ms
    send_up "click"
    play 1 s
end

helper expect_turn(colour)
    expect seen_colour(screen_width - 10, 10) = colour, "The top right corner should have the colour of the player to move."
end

helper stone_on(square)
    return colour_in(square, 10, 18)
end

// Whether a stone is there, and has more than one colour.
helper is_dotted(square)
    colours = []
    for y from 18 to square_height - 19
        for x from 10 to square_width - 11
            if not contains(colours, colour_in(square, x, y))
                append colours, colour_in(square, x, y)
            end
        end
    end
    return length(colours) > 1 and (contains(colours, red) or contains(colours, blue))
end

helper colour_in(square, x, y)
    return seen_colour(square[0] * square_width + x, square[1] * square_height + y)
end
