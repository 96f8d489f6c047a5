// Leapfrog: two players race their stones across to the other side.

const M = 6  // columns, and the stones of each player
const N = 7  // rows
const VYS = 4  // a square's height in characters
const SIR = 6  // a square's width in characters
const JUMP_OVER = "stone"  // what may be jumped: "stone", "empty" or "any"

const LETTER_WIDTH = 8
const LETTER_HEIGHT = 16
const PANEL_WIDTH = 224
const LARGEST_SCREEN = 4096

object Square
    row = 0
    column = 0
    playable = false
    stone = nothing  // its owner's colour

    helper init(row, column)
        self.row = row
        self.column = column
        // The bottom left square is yellow on a board of any size.
        self.playable = (N - row + column) mod 2 = 1
        if self.playable and row < 2
            self.stone = blue
        else if self.playable and row >= N - 2
            self.stone = red
        end
    end

    helper paint
        x = self.column * square_width
        y = self.row * square_height
        if self.playable
            filled_rectangle x, y, square_width, square_height, yellow
        else
            filled_rectangle x, y, square_width, square_height, grey
        end
        if self.stone <> nothing
            paint_stone x + LETTER_WIDTH, y + LETTER_HEIGHT, self.stone, self = selected
        end
    end

    helper is_clicked
        return click_x div square_width = self.column and click_y div square_height = self.row
    end
end

check_constants
square_width = SIR * LETTER_WIDTH
square_height = VYS * LETTER_HEIGHT
panel_x = M * square_width
player = red
selected = nothing
winner = nothing
squares = []
set_up

while winner = nothing
    key = wait_key
    if key = "escape"
        tell "The game is over."
        stop
    else if key = "click"
        handle_click clicked_square
    end
end

helper check_constants
    for size in [M, N, VYS, SIR]
        if size mod 1 <> 0
            fail "M, N, VYS and SIR must be whole numbers."
        end
    end
    if M <= 4 or N <= 4
        fail "M and N must be greater than 4."
    else if VYS <= 3
        fail "VYS must be greater than 3."
    else if SIR <= 4
        fail "SIR must be greater than 4."
    else if M > (LARGEST_SCREEN - PANEL_WIDTH) / LETTER_WIDTH / SIR
        fail "The board is too wide for the screen. Make M or SIR smaller."
    else if N > LARGEST_SCREEN / LETTER_HEIGHT / VYS
        fail "The board is too tall for the screen. Make N or VYS smaller."
    else if not contains(["stone", "empty", "any"], JUMP_OVER)
        fail "JUMP_OVER must be stone, empty or any."
    end
end

helper set_up
    hide
    screen panel_x + PANEL_WIDTH, N * square_height
    filled_rectangle panel_x, 0, PANEL_WIDTH, screen_height, rgb(43, 37, 71)
    write "Get your stones across\nto the other side!\n\nEsc ends the game.", panel_x + 16, screen_height - 80, light_grey
    for row from 0 to N - 1
        for column from 0 to M - 1
            square = new Square(row, column)
            square.paint
            append squares, square
        end
    end
    show_turn "Red to move", "Blue to move"
    tell "Click one of your stones."
end

helper paint_stone(x, y, colour, dotted)
    width = (SIR - 2) * LETTER_WIDTH
    height = (VYS - 2) * LETTER_HEIGHT
    filled_rectangle x + 3, y + 3, width, height, rgb(201, 152, 36)
    filled_rectangle x, y, width, height, colour
    if dotted
        for down from 3 to height - 1 by 8
            for across from 3 to width - 1 by 8
                filled_rectangle x + across, y + down, 2, 2, white
            end
        end
    end
end

// The rectangle in the top right corner has the player's colour.
helper show_turn(red_text, blue_text)
    filled_rectangle panel_x + 16, 0, PANEL_WIDTH - 16, 64, player
    if player = red
        write_centred red_text, panel_x + PANEL_WIDTH / 2 + 8, 24
    else
        write_centred blue_text, panel_x + PANEL_WIDTH / 2 + 8, 24
    end
end

helper tell(message)
    write message, panel_x + 16, 88
end

// The square at a row and a column, or nothing off the board.
helper square_at(row, column)
    if row < 0 or row >= N or column < 0 or column >= M
        return nothing
    end
    return squares[row * M + column]
end

helper clicked_square
    for square in squares
        if square.is_clicked
            return square
        end
    end
    return nothing
end

helper handle_click(square)
    if selected = nothing
        if square <> nothing and square.stone = player
            selected = square
            tell "Click where it should go,\nor click it again\nto put it back."
            square.paint
        else
            beep
            tell "No stone of yours\nis there."
        end
    else if square = selected
        selected = nothing
        square.paint
        tell "Click one of your stones."
    else if objection(selected, square) <> nothing
        beep
        tell objection(selected, square)
    else
        move selected, square
        finish_turn
    end
end

// Why a stone may not go from one square to another, or nothing if it may.
helper objection(source, target)
    if target = nothing or not target.playable
        return "Stones go only\non yellow squares."
    else if target.stone <> nothing
        return "That square is taken."
    end
    reach = abs(target.row - source.row)
    if reach <> abs(target.column - source.column)
        return "Stones move diagonally."
    else if reach > 2
        return "That is too far."
    else if reach = 2
        jumped = square_at((source.row + target.row) div 2, (source.column + target.column) div 2)
        if JUMP_OVER = "stone" and jumped.stone = nothing
            return "There is no stone\nto jump over."
        else if JUMP_OVER = "empty" and jumped.stone <> nothing
            return "You may jump only\nover an empty square."
        end
    end
    return nothing
end

helper move(source, target)
    target.stone = source.stone
    source.stone = nothing
    selected = nothing
    source.paint
    target.paint
end

helper finish_turn
    // A move can also fill the mover's own home, so both players are looked at.
    if has_conquered(red, 0)
        winner = red
    else if has_conquered(blue, N - 2)
        winner = blue
    end
    if winner <> nothing
        player = winner
        show_turn "Red wins!", "Blue wins!"
        tell "The game is over."
        return
    end
    if can_move(opponent)
        player = opponent
        tell "Click one of your stones."
    else
        tell "The other player has\nno move. Play again!"
    end
    show_turn "Red to move", "Blue to move"
end

helper opponent
    if player = red
        return blue
    end
    return red
end

// Whether the two rows from first_row are full and hold a stone of this colour.
helper has_conquered(colour, first_row)
    stones = []
    for square in part(squares, first_row * M, 2 * M)
        if square.playable
            append stones, square.stone
        end
    end
    return contains(stones, colour) and not contains(stones, nothing)
end

helper can_move(colour)
    for square in squares
        if square.stone = colour and has_a_way(square)
            return true
        end
    end
    return false
end

helper has_a_way(square)
    for down in [-2, -1, 1, 2]
        for across in [-down, down]
            if objection(square, square_at(square.row + down, square.column + across)) = nothing
                return true
            end
        end
    end
    return false
end
