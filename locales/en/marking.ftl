# Exercises and their marking: why a part fails, what is wrong with an exercise, and the commands of checks.

mark-part = Part { $id }
mark-crashed = The program stopped with an error on line { $line }: { $problem }
mark-endless = The program does not end. It was stopped on line { $line }. Does a loop run for ever?
mark-cell = The cell in column { $x }, row { $y } should have { $wanted }, but it has { $found }.
mark-cell-missing = The cell in column { $x }, row { $y } is empty, but should have { $wanted }.
mark-cell-extra = The cell in column { $x }, row { $y } should be empty, but it has { $found }.
mark-cells = { $first }{ $others ->
        [0] { "" }
       *[other] { " " }Other wrong cells: { $others }.
    }
mark-position = Baltík should stand in column { $x }, row { $y }, but he is in column { $found_x }, row { $found_y }.
mark-facing = Baltík should face { $wanted }, but he faces { $found }.
mark-pixel = The picture is not the same as the goal. It differs at the point x { $x }, y { $y }.
mark-screen = The screen should have { $width } x { $height } pixels.
mark-text = The text “{ $wanted }” is not on the screen.
mark-line = Printed line { $line } should be “{ $wanted }”, but it is “{ $found }”.
mark-line-missing = Printed line { $line } is missing. It should be “{ $wanted }”.
mark-line-extra = Printed line { $line }, “{ $found }”, is one too many.
mark-checkpoint = At stop { $number }: { $problem }
mark-no-checkpoint = The program never comes to stop { $number }. Does it wait for a key between its parts?
mark-earlier-first = First mend what is above.
mark-too-long = The program is too long. Commands: { $count }; allowed: { $limit }.
mark-must-use = The program has to use { $what }.
mark-must-work = The program has to use { $what } for the real work, and not just for show.
mark-must-walk = Baltík has to walk. Do not use `{ $word }`.
mark-jumped = Baltík has to walk here, but line { $line } has “{ $word }”.
mark-wiped = Line { $line } replaces the whole stage at once, and that does not count here.
mark-own-scene = Your scene “{ $name }” does not count here: the program has to do the work. { $problem }
mark-ready-scene = Your scene “{ $name }” has it all ready. The program has to do the work.
mark-own-bank = The pictures of your own bank do not count here: the program has to do the work.
mark-too-many-actions = The program does more than { $limit } things at once, which is too many to check.
mark-must-avoid = This time, do not use { $what }.
mark-feature-loop = a loop
mark-feature-helper = a helper
mark-feature-recursion = a helper that calls itself
mark-feature-variable = a variable
mark-check-tripped = The check could not make sense of what the program shows. (Line { $line } of the check: { $problem })
run-nothing-happens = The program never did what the check was waiting for.
run-not-check = This command works only in an exercise's check.

verify-sound = { $id }: the exercise is sound
verify-no-statement = The exercise has no statement. Write it in statement.md.
verify-solution-fails = The solution fails “{ $part }”: { $problem }
verify-starter-passes = The starter already passes every part.
verify-variant-fails = “{ $part }” fails the solution with { $what }, which should cost nothing: { $problem }
verify-cheat-passes = “{ $part }” gives its points for a cheat: { $what }
verify-opening = an opening { $word } and a wait for a key
verify-speed = the speed { $speed }
verify-closing = a closing wait for a key
verify-empty-loop = an empty endless loop at its end
verify-waiting-loop = an endless loop of waiting at its end
verify-repeated = an endless loop around it
verify-goal-scene = the goal as a ready scene. If pupils are to make scenes, add allows = "scene".
verify-edited-start = the starter beside an edited copy of its scene. If pupils are to make scenes, add allows = "scene".
verify-goal-bank = the goal as the pictures of a bank. If pupils are to paint banks, add allows = "bank".
verify-flood = a screen flooded with the colour { $colour }. Let the check look where that colour does not belong, too.
verify-skipped-path = a skipped path. Let the check follow Baltík with play or seen_actions; if he may jump, add allows = "jump".
verify-token = an unused helper, loop, list or variable. The solution itself has to do some of its work with it, in a run that is judged.

manifest-syntax = This is not TOML. A line looks like points = 5, title = "Roof" or [[part]], and a key comes only once.
manifest-value = “{ $key }” must be { $wanted }.
manifest-unknown = “{ $key }” means nothing here. These do: { $known }.
manifest-in-table = [[{ $table }]] number { $number }: { $problem }
manifest-version = This Baltík cannot read the exercise. It may come from a newer version.
manifest-seeds = A world may have { $limit } seeds at most.
manifest-manual-and-checked = A part that a person judges cannot have a comparison, a check or rules too.
manifest-checks-nothing = The part checks nothing. Give it compare, check, a rule, or manual = true.
manifest-no-checkpoint = Part { $part } asks for a checkpoint that the solution lacks. It has { $count }.
manifest-wanted-table = a table with its name in double square brackets
manifest-wanted-settings = constants with values, such as {"{"} N = 5 {"}"}
manifest-wanted-points = a whole number from 0 to 10000
manifest-wanted-world = a list of the worlds' numbers, counted from 1
manifest-wanted-aspect = "cells", "pixels", "wizard", "position", "printed" or "texts"
manifest-wanted-allowance = "scene", "bank" or "jump"
manifest-wanted-when = "end", "checkpoints" or a checkpoint's number
manifest-wanted-area = a column, a row, a width and a height on the stage, such as [0, 0, 15, 10]
manifest-wanted-item = a list of items' numbers
manifest-wanted-word = a list of the language's words, or "loop", "recursion" or "variable"

topic-checks = Only in an exercise's check
help-expect = Fails the part with a reason, and marks a cell, unless the condition is true.
help-play = Plays the pupil's program for a time, or until anything happens: at most one step, turn or spell, whatever the speed.
help-play_on = Plays the pupil's program until it ends or waits for input, but for TIME at most.
help-play_time = The milliseconds since the pupil's program began.
help-has_ended = Whether the pupil's program has ended, failed or been cut off.
help-is_waiting = Whether the pupil's program waits for a key, a click or an answer.
help-send_key = Taps a key in the next frame that is played.
help-send_down = Holds a key down; "click" is the mouse button.
help-send_up = Lets a key go.
help-send_text = Types a text, without Enter.
help-send_move = Moves the mouse to a point.
help-send_click = Clicks at a point.
help-seen_colour = The colour on the pupil's screen at a point, with everything that is on top.
help-seen_texts = A list of the texts that can be read on the pupil's screen.
help-seen_prints = A list of the lines that the pupil's program has printed.
help-seen_labels = The written texts and a placed question, each a list of its text, PX, PY, width, height and colour.
help-seen_sprites = The sprites and visible turtles, each a list of its item and its middle's PX and PY.
help-seen_actions = What the pupil's program has done since this was last asked: each a list of "step", "turn", "jump", "conjure", "put" or "scene", the X and Y of the cell, and the item or the facing.
help-seen_drawing = The points painted since the start or the last scene, each a list of its PX, PY and colour.
help-seen_costume = The item that the pupil's Baltík has turned into, or nothing.
help-seen_speed = The speed of the pupil's Baltík; 10 is infinite.
help-is_seen = Whether the pupil's Baltík is visible.
manifest-wanted-kind = "build", "mend" or "predict"
manifest-mend = An exercise to mend needs a part with max_changes, and a starter.bal that can be run.
manifest-predict = An exercise to predict has one world with one seed, and each part only compares "cells", "position" or "printed" at the end.
mark-too-changed = Too much has been changed. Changes: { $count }; allowed: { $limit }.
mark-not-prediction = This is a program, but the task was to mark what will happen.
