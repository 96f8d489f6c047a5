// loses: sizes, wrong, win, escape
// The sizes are fixed, a stone goes wherever it is sent, and the game never ends.
const M = 6
const N = 7
const VYS = 4
const SIR = 6
hide
screen 350, 448
for row from 0 to 6
    for column from 0 to 5
        is_yellow = (row + column) mod 2 = 0
        filled_rectangle 48 * column, 64 * row, 48, 64, [yellow, grey][(row + column) mod 2]
        if is_yellow and abs(row - 3) > 1
            paint 48 * column, 64 * row, [blue, red][row div 5]
        end
    end
end
repeat forever
    for player in [red, blue]
        filled_rectangle 300, 0, 50, 50, player
        source = clicked
        filled_circle source[0] + 24, source[1] + 32, 3
        target = clicked
        paint source[0], source[1], yellow
        paint target[0], target[1], player
    end
end

helper clicked
    while wait_key <> "click"
    end
    return [click_x div 48 * 48, click_y div 64 * 64]
end

helper paint(x, y, colour)
    filled_rectangle x + 8, y + 16, 32, 32, colour
end
