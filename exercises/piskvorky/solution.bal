// Piškvorky: a person against the computer. Five in a row wins.

const AUTHOR = "Baltík"  // the name that the computer plays under
const MOVE_LIMIT = 60  // with this many stones the game is a draw

const SIZE = 12
const LETTERS = "abcdefghijkl"
const DIGITS = "1234567890"

// What a square holds. These are the numbers that the engine expects.
const EMPTY = 0
const COMPUTER = 1
const PERSON = 2

// The layout, in pixels.
const CELL = 34
const BOARD_X = 40
const BOARD_Y = 16
const PANEL_X = 468
const PANEL_WIDTH = 216

object Button
    caption = ""
    x = 0
    y = 0
    width = 0

    helper init(caption, x, y, width)
        self.caption = caption
        self.x = x
        self.y = y
        self.width = width
    end

    helper paint(background, ink)
        filled_rectangle self.x, self.y, self.width, 28, background
        write_centred self.caption, self.x + self.width / 2, self.y + 6, ink
    end

    helper paint_choice(is_chosen)
        if is_chosen
            self.paint yellow, night
        else
            self.paint dusk, white
        end
    end

    helper is_clicked
        return click_x >= self.x and click_x < self.x + self.width and click_y >= self.y and click_y < self.y + 28
    end
end

if MOVE_LIMIT < 1 or MOVE_LIMIT <> round(MOVE_LIMIT)
    fail "MOVE_LIMIT must be a whole number, 1 or more."
end
night = rgb(43, 37, 71)
dusk = rgb(74, 66, 112)
paper = rgb(253, 249, 238)
level_names = ["Beginner", "Easy", "Medium", "Hard", "Master"]
most_stones = min(MOVE_LIMIT, SIZE * SIZE)
board = list(SIZE, list(SIZE, EMPTY))  // board[row][column]; row 0 is the bottom one
moves = []
winning_line = []
starter = PERSON
level = 2

paint_board
choose_game
player = starter
paint_panel
repeat forever
    show_turn
    if player = PERSON
        make_move read_move
    else
        make_move engine_move(board, level, MOVE_LIMIT)
    end
    if length(winning_line) > 0 or length(moves) = most_stones
        break
    end
    player = COMPUTER + PERSON - player
end
show_result

// The choice of who starts and of the level, by keys or by clicks.
helper choose_game
    write "Who starts?", PANEL_X, 76
    write "← →", PANEL_X + PANEL_WIDTH - 24, 76, light_blue
    write "Level", PANEL_X, 148
    write "↑ ↓", PANEL_X + PANEL_WIDTH - 24, 148, light_blue
    person_button = new Button("You", PANEL_X, 100, 104)
    computer_button = new Button("Computer", PANEL_X + 112, 100, 104)
    level_buttons = []
    for i from 0 to 4
        append level_buttons, new Button(pad_right(i + 1, 3) + pad_right(level_names[i], 11), PANEL_X, 172 + 34 * i, PANEL_WIDTH)
    end
    play_button = new Button("Play (Enter)", PANEL_X, 396, PANEL_WIDTH)
    play_button.paint dark_green, white
    repeat forever
        person_button.paint_choice starter = PERSON
        computer_button.paint_choice starter = COMPUTER
        for i from 0 to 4
            level_buttons[i].paint_choice level = i + 1
        end
        key = wait_key
        if key = "enter" or is_pressed(play_button, key)
            return
        else if key = "left" or is_pressed(person_button, key)
            starter = PERSON
        else if key = "right" or is_pressed(computer_button, key)
            starter = COMPUTER
        else if key = "up"
            level = max(level - 1, 1)
        else if key = "down"
            level = min(level + 1, 5)
        end
        for i from 0 to 4
            if as_digit(text(key)) = DIGITS[i] or is_pressed(level_buttons[i], key)
                level = i + 1
            end
        end
    end
end

helper is_pressed(button, key)
    return key = "click" and button.is_clicked
end

// Without Shift, the number row of a Czech or Slovak keyboard types letters.
helper as_digit(symbol)
    for number_row in ["+ěščřžýáíé", "+ľščťžýáíé"]
        if length(symbol) = 1 and contains(number_row, symbol)
            return DIGITS[find(number_row, symbol)]
        end
    end
    return symbol
end

// Waits until the person types or clicks a free square, and gives its [row, column].
helper read_move
    typed = ""
    repeat forever
        show_typed typed
        key = wait_key
        square = nothing
        if key = "click"
            square = clicked_square
        else if key = "enter" and typed <> ""
            square = typed_square(typed)
            typed = ""
        else if key = "backspace"
            typed = part(typed, 0, max(length(typed) - 1, 0))
        else if length(text(key)) = 1 and length(typed) < 8
            typed += as_digit(lower(trim(text(key))))
        end
        if square <> nothing and board[square[0]][square[1]] = EMPTY
            return square
        else if square <> nothing
            refuse name_of(square) + " is taken.\nChoose a free square."
        end
    end
end

helper clicked_square
    square = [SIZE - 1 - (click_y - BOARD_Y) div CELL, (click_x - BOARD_X) div CELL]
    if is_on_board(square[0], square[1])
        return square
    end
    return nothing
end

// The square that a text such as c8 names. A wrong text is refused with the reason.
helper typed_square(typed)
    column = find(LETTERS, typed[0])
    row_text = part(typed, 1)
    if contains(DIGITS, typed[0]) or not is_digits(row_text)
        refuse "Type a letter and then\na number, such as c8."
    else if column < 0
        refuse "There is no column " + typed[0] + ".\nThe columns are a to l."
    else if number(row_text) < 1 or number(row_text) > SIZE
        refuse "There is no row " + row_text + ".\nThe rows are 1 to 12."
    else
        return [number(row_text) - 1, column]
    end
    return nothing
end

helper is_digits(symbols)
    for symbol in symbols
        if not contains(DIGITS, symbol)
            return false
        end
    end
    return symbols <> ""
end

helper is_on_board(row, column)
    return min(row, column) >= 0 and max(row, column) < SIZE
end

helper name_of(square)
    return LETTERS[square[1]] + (square[0] + 1)
end

// Puts the player's stone down. Only the latest move is marked.
helper make_move(square)
    if length(moves) > 0
        paint_square moves[length(moves) - 1], paper
    end
    board[square[0]][square[1]] = player
    append moves, square
    paint_square square, rgb(198, 236, 190)
    write_centred name_of(square), PANEL_X + PANEL_WIDTH - 32, card_y(player) + 8, white, 32
    show_count
    for way in [[0, 1], [1, 0], [1, 1], [1, -1]]
        stones = [square]
        add_neighbours stones, square, way[0], way[1]
        add_neighbours stones, square, -way[0], -way[1]
        if length(stones) >= 5
            winning_line = stones
        end
    end
end

// Adds the player's stones that follow a square in one direction.
helper add_neighbours(stones, square, rise, shift)
    row = square[0] + rise
    column = square[1] + shift
    while is_on_board(row, column) and board[row][column] = player
        append stones, [row, column]
        row += rise
        column += shift
    end
end

helper paint_board
    hide
    screen 700, 452
    filled_rectangle 0, 0, screen_width, screen_height, night
    filled_rectangle BOARD_X - 3, BOARD_Y - 3, SIZE * CELL + 7, SIZE * CELL + 7, rgb(150, 184, 222)
    write_centred "PIŠKVORKY", PANEL_X + PANEL_WIDTH / 2, 18, yellow, 32
    for i from 0 to SIZE - 1
        write_centred LETTERS[i], BOARD_X + (i + 0.5) * CELL, BOARD_Y + SIZE * CELL + 7, light_blue
        write pad(i + 1, 2), BOARD_X - 28, BOARD_Y + (SIZE - 1 - i) * CELL + 10, light_blue
        for column from 0 to SIZE - 1
            paint_square [i, column], paper
        end
    end
end

helper paint_square(square, background)
    x = BOARD_X + square[1] * CELL + 1
    y = BOARD_Y + (SIZE - 1 - square[0]) * CELL + 1
    paint_stone board[square[0]][square[1]], x, y, background
end

// Whoever starts has the crosses.
helper paint_stone(owner, x, y, background)
    filled_rectangle x, y, CELL - 1, CELL - 1, background
    if owner = starter
        line x + 8, y + 8, x + 24, y + 24, red, 5
        line x + 24, y + 8, x + 8, y + 24, red, 5
    else if owner <> EMPTY
        circle x + 16, y + 16, 12, blue, 4
    end
end

// Each player has a card with their sign, their name and their latest move.
helper paint_panel
    filled_rectangle PANEL_X, 64, PANEL_WIDTH, screen_height, night
    for owner in [PERSON, COMPUTER]
        filled_rectangle PANEL_X, card_y(owner), PANEL_WIDTH, 48, dusk
        paint_stone owner, PANEL_X + 8, card_y(owner) + 8, paper
    end
    write "You", PANEL_X + 50, card_y(PERSON) + 16
    write part(text(AUTHOR), 0, 13), PANEL_X + 50, card_y(COMPUTER) + 7
    write level_names[level - 1], PANEL_X + 50, card_y(COMPUTER) + 25, light_grey
    show_count
end

helper card_y(owner)
    if owner = PERSON
        return 76
    end
    return 132
end

helper show_count
    write "Moves: " + length(moves) + " of " + most_stones, PANEL_X, 388, light_grey
    filled_rectangle PANEL_X, 412, PANEL_WIDTH, 12, dusk
    filled_rectangle PANEL_X, 412, PANEL_WIDTH * length(moves) / most_stones, 12, light_blue
end

// Clears the middle of the panel, and takes the frames off the cards.
helper clear_messages
    filled_rectangle PANEL_X, 196, PANEL_WIDTH + 16, 180, night
    for owner in [PERSON, COMPUTER]
        rectangle PANEL_X, card_y(owner), PANEL_WIDTH, 48, dusk, 2
    end
end

helper show_turn
    clear_messages
    rectangle PANEL_X, card_y(player), PANEL_WIDTH, 48, yellow, 2
    if player = PERSON
        write "Your move:", PANEL_X, 204
        write "Click a square, or type\nit, such as c8, and\npress Enter.", PANEL_X, 288, light_grey
    else
        write "The computer is thinking...", PANEL_X, 204
    end
end

helper show_typed(typed)
    filled_rectangle PANEL_X, 228, PANEL_WIDTH, 44, paper
    write typed + "_", PANEL_X + 10, 234, night, 32
end

helper refuse(reason)
    beep
    write reason, PANEL_X, 288, orange
end

helper show_result
    clear_messages
    for square in winning_line
        paint_square square, yellow
    end
    filled_rectangle PANEL_X, 228, PANEL_WIDTH, 96, yellow
    if length(winning_line) = 0
        announce "Nobody has five.", "A draw!"
    else if player = PERSON
        announce "The winner:", "You"
    else
        announce "The winner:", text(AUTHOR)
    end
end

// A long name gets smaller letters.
helper announce(title, name)
    write_centred title, PANEL_X + PANEL_WIDTH / 2, 244, night
    if length(name) <= 13
        write_centred name, PANEL_X + PANEL_WIDTH / 2, 272, night, 32
    else
        write_centred name, PANEL_X + PANEL_WIDTH / 2, 280, night
    end
end
