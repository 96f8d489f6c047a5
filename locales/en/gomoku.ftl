# Piškvorky: the engine's command in scripts, and contests.

# The script command.
topic-gomoku = Piškvorky
parameter-board = BOARD
parameter-level = LEVEL
parameter-limit = LIMIT
help-engine_move = Waits for the computer's move in piškvorky, and gives it as [row, column], both from 0. The board is a list of 5 to 20 rows, as wide as it is tall: 0 is an empty square, 1 the computer's stone and 2 its opponent's. The level is from 1 to 5. At LIMIT stones the game is a draw.
gomoku-no-move = The computer cannot move. { $problem }
gomoku-board-size = A board is a list of { $least } to { $most } rows, and this one has { $rows }.
gomoku-board-row = Row [{ $row }] must be a list of { $size } numbers, because a board is as wide as it is tall.
gomoku-board-mark = Square [{ $row }][{ $column }] holds { $found }. Use 0 for an empty square, 1 for the computer and 2 for its opponent.
gomoku-board-won = The game is over: somebody already has five in a row.
gomoku-board-drawn = The game is a draw: no more stones are allowed, and the board has { $stones }.
gomoku-wrong-answer = The input file's answer { $square } is not a free square of this board.

# The command line.
gomoku-cli = Piškvorky contests
gomoku-cli-match = Lets every player play every other, and prints the ranking
gomoku-cli-starter = Prints a simple player for pupils to improve
gomoku-cli-player = A .bal file, a folder of them, “starter”, “baltik”, a level from “baltik:1” to “baltik:5”, or the command of a Gomocup engine. NAME= in front gives it a name
gomoku-cli-games = Games for each two players, two from each opening (10, or the whole file of openings)
gomoku-cli-parallel = How many games are played at once (1)
gomoku-cli-size = The board's side (12)
gomoku-cli-move-limit = The number of stones at which a game is a draw (60)
gomoku-cli-nodes = Engines look at this many positions a move, which makes the games of “baltik” repeatable
gomoku-cli-time = An engine's milliseconds for a move (100)
gomoku-cli-tolerance = How many milliseconds late a move may be (1000)
gomoku-cli-reserve = Adds time for an engine that holds some back
gomoku-cli-seed = Decides the openings and the players' random numbers (0)
gomoku-cli-openings = Takes the openings from a file with lines such as “f7 e10 c11”
gomoku-cli-save = Save the games, a line of JSON for each
gomoku-cli-wanted-reserve = a player's name and milliseconds, such as pela=30
gomoku-cli-wanted-even = an even number, because each opening is played with both colours
gomoku-too-few = A contest needs at least two players, as in “baltik gomoku match starter baltik:1”.
gomoku-wrong-level = There is no player “{ $player }”. The levels are baltik:1 to baltik:5.
gomoku-empty-folder = This folder has no .bal file, down to { $limit } folders deep.
gomoku-no-such-player = No player is called “{ $name }”. The players are: { $names }.
gomoku-opening-square = “{ $square }” is not a square. An opening looks like this: f7 e10 c11. A comment starts with #.
gomoku-opening-outside = { $square } is outside the board.
gomoku-opening-twice = { $square } is played twice.
gomoku-opening-over = { $square } ends the game before the players begin.
gomoku-no-openings = This file has no opening.
gomoku-progress-openings = Openings
gomoku-progress-games = Games
gomoku-interrupted = The contest was stopped. Games played: { $played } of { $total }.

# The results. A comma and a space part the headings.
gomoku-headings = Place, Player, Beats, Points, Score, Won, Drawn, Lost, Forfeits
gomoku-legend = The place is decided by how many others a player beats, by taking more points from their games.
    A win is 1 point and a draw is half. ± is the 95% interval of the share of the points.
gomoku-crossed = Each row's points against each column:
gomoku-forfeits = { $name } forfeited { $count ->
        [one] 1 game
       *[other] { $count } games
    }: { $reason }

# Why a game is forfeited.
gomoku-other-reasons = Other reasons, which --save writes down.
gomoku-outside = It played outside the board: row { $row }, column { $column }, counted from 0.
gomoku-taken = It played { $square }, which is taken.
gomoku-not-started = It could not be started: { $cause }
gomoku-no-command = Its command was not found, or cannot be run.
gomoku-crashed = It ended before the game did ({ $status }).
gomoku-closed = It closed its output.
gomoku-late = It did not answer in { $milliseconds } ms.
gomoku-flood = It wrote more than { $megabytes } MB and no answer.
gomoku-refused = It answered “{ $line }”.
gomoku-no-helper = A player needs a helper “{ $name }” with one parameter, the board. “baltik gomoku starter” prints an example.
gomoku-uses-engine = “{ $word }” is not allowed in a contest. A player has to think for itself.
gomoku-changed-board = It changed the board. Try moves on a copy, or take them back.
gomoku-not-a-move = The helper gave “{ $found }”. A move is a list of two whole numbers, [row, column].
gomoku-too-much-work = It thought or waited for too long. A move may take { $steps } steps of work.
gomoku-waits = It waits for a key or an answer, and a contest has nobody to give one.
gomoku-stopped = It ended the program and gave no move.
gomoku-has-tasks = A player only answers with a move, so it cannot have events or start other scripts.
