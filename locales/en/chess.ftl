# Mate in one: boards, moves, the window and `baltik chess`. A piece is one of M, S, T and L.

chess-piece = { $piece ->
        [M] The lone king
        [S] The king
        [T] The rook
       *[L] The bishop
    }

chess-no-board = There is no board here. A board is 8 rows of 8 characters: a dot, M, S, T or L.
chess-rows = A board needs 8 rows, but this one has { $found }.
chess-columns = A row needs 8 squares, but this one has { $found }.
chess-symbol = “{ $found }” does not belong on a board. Use a dot, M, S, T or L.
chess-missing = { chess-piece } ({ $piece }) is missing from the board.
chess-twice = { chess-piece } ({ $piece }) is on the board more than once.
chess-kings-touch = The kings touch, and they never may.
chess-in-check = { chess-piece } ({ $piece }) already has the lone king in check before the move.
chess-no-mate = There is no mate in one move on this board.
chess-no-rook = There is no mate in one move on this board: that takes a rook (T).
chess-set-board = BOARD needs a puzzle: 8 rows with / between them. { $problem }

chess-nothing-moved = No piece has moved.
chess-many-moved = More than one piece has moved.
chess-piece-lost = { chess-piece } ({ $piece }) is missing from the answer.
chess-piece-added = { chess-piece } ({ $piece }) is in the answer, but not in the puzzle.
chess-about-move = { chess-piece } from { $from } to { $to }: { $reason }
chess-lone-moved = It is not his move. Move your king, rook or bishop.
chess-not-its-way = { $piece ->
        [S] A king moves only to a square next to him.
        [T] A rook moves only along its row or its column.
       *[L] A bishop moves only diagonally.
    }
chess-blocked = Another piece is in the way.
chess-taken = That square is taken.
chess-beside-king = A king may not step next to the other king.
chess-mate = It is mate: the lone king is in check and has nowhere to go.
chess-stalemate = The lone king cannot move, but he is not in check. That is stalemate, not mate.
chess-no-check = The lone king is not in check, so it is not mate.
chess-escapes = It is check, but the lone king escapes to { $squares }.
chess-takes = It is check, but the lone king escapes by taking the unprotected piece on { $squares }.

# The window. A heading has room for 14 letters and a button for 27.
chess-number = Puzzle { $number }
chess-solved = Solved: { $count }
chess-task = Mate the purple king in one move. Drag a white piece, or click it and then a square.
chess-pick-white = Pick a white piece first.
chess-hint = { $piece ->
        [S] Move the king. He is standing in somebody's way.
        [T] Move the rook.
       *[L] Move the bishop.
    }
chess-heading-move = Your move
chess-heading-mate = Checkmate!
chess-heading-check = Only check
chess-heading-stalemate = Stalemate
chess-heading-no-check = No check
chess-heading-solution = Solution
chess-legend-guarded = you guard this
chess-legend-free = he can go here
chess-button-hint = Hint
chess-button-solution = Show the solution
chess-button-back = Take the move back
chess-button-next = Next puzzle

chess-cli = Solve, judge and generate mates in one
chess-cli-solve = Print the board after a move that mates
chess-cli-judge = Judge an answer, or try a pupil's solver on many boards
chess-cli-generate = Print puzzles
chess-cli-file = The board's file; standard input if left out
chess-cli-input = The file with the board before the move
chess-cli-answer = The file with the board after the move; - for standard input
chess-cli-solver = A .bal file, or a command in quotes, that reads a board and prints the answer; may be repeated
chess-cli-seed = The seed that chooses the puzzles; 0 if left out
chess-cli-judge-count = How many boards to try; 200 if left out
chess-cli-generate-count = How many puzzles to print; 1 if left out
chess-cli-time-limit = The seconds that a solver has for one board; 2 if left out
chess-cli-wanted-count = a whole number from 1 up
chess-cli-wanted-seconds = a number of seconds above 0
chess-cli-type-board = Type the board's 8 rows:

chess-solver-right = { $solver }: every board is right ({ $count } of { $count }).
chess-solver-wrong = { $solver }: the first wrong board is number { $number } of { $count }.
chess-solver-board = The board:
chess-solver-output = The solver printed:
chess-solver-errors = Its errors:
chess-solver-expected = A right answer:
chess-solver-slow = The solver did not finish within the time limit of { $seconds } s.
chess-solver-flood = The solver printed more than { $kilobytes } KB.
chess-solver-failed = The solver ended with an error.
chess-solver-crashed = The solver ended with an error ({ $status }).
chess-solver-not-started = The solver could not be started ({ $cause }). If it needs another program to run it, name both in quotes, as in "python3 solver.py".
