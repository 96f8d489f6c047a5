# Errors and warnings about programs. A child of nine reads these: say what is wrong and what to do.

report-error = error
report-warning = warning
report-write = write
report-or = or
report-delete = Delete the line.
report-called = in the helper “{ $helper }”, called on line { $line }{ $times ->
        [1] { "" }
       *[other] { " " }({ $times } times)
    }
report-more-calls = further calls: { $count }

## Pieces of other messages: what should come here.

wanted-name = a name
wanted-value = a value, such as a number
wanted-word = “{ $word }”

## Mistakes in writing.

syntax-too-long = The program is too long. It may have { $megabytes } MB and { $lines } lines at most.
syntax-too-deep = This is nested too deeply: { $limit } levels at most. Split it into smaller parts.
syntax-stray-character = The character “{ $character }” ({ $code }) does not belong here. Delete it, or put it in a text between quotes.
syntax-use-instead = Baltík does not know “{ $found }” here. Use “{ $instead }” instead.
syntax-leave-out = There is no need for “{ $found }” at the end of a line. Delete it.
syntax-unclosed-text = This text has no end. Add a " after it.
syntax-huge-number = This number is too big for Baltík.
syntax-decimal-comma = Write a decimal number with a dot, not a comma: { $number }
syntax-expected = Baltík found “{ $found }” here, but expected { $wanted }.
syntax-ends-early = The line ends too early. After this comes { $wanted }.
syntax-unexpected = Baltík does not understand “{ $found }” here. Is a comma or a sign missing before it? Each command needs its own line.
syntax-unclosed = This “{ $opening }” is never closed. Add a “{ $closing }”.
syntax-not-statement = This is not a command. A line starts with a command, or with a name and =.
syntax-not-assignable = Nothing can be stored here. Put a name on the left of the =.
syntax-keyword-as-helper = A helper cannot be called “{ $name }”, because that word already has a job. Choose another name.
syntax-unknown-language = Baltík does not know the language “{ $found }”. Use cs, sk, hr or en.
syntax-late-language = “{ $word }” belongs on the first line of the program. Move it there.
syntax-missing-end = This “{ $block }” has no “{ $end }”. Add “{ $end }” on a line after its last command.
syntax-stray-end = This “{ $end }” has nothing to close. Delete it, or look for a mistake in the line that should start its block.
syntax-stray-else = “{ $word }” needs an open “{ $block }” above it. Was that closed too early?
syntax-second-else = Nothing more can come after a plain “{ $word }”. Make that the last part.

## Slips that beginners often make.

slip-one-word = A name has no spaces in it. Write it as one word: { $instead }
slip-space = A space is missing before the number. Write “{ $instead }”.
slip-braces = Baltík does not use curly brackets. A block ends with “{ $end }” on a line of its own.
slip-brackets = Here the values for “{ $name }” go in brackets: { $name }(…)
slip-own-line = “{ $name }” is another command. Put it on a line of its own.
slip-quotes = A text goes in quotes: "{ $text }"
slip-no-quotes = Write { $name } without quotes here.
slip-key-name = A key's name goes in quotes: "{ $name }"
slip-usage = “{ $name }” is a command, so it has no dot before it. Write it like this: { $usage }
slip-direction = This must be { $wanted }. To turn to the side, write the last word alone.
slip-divides = // starts a comment, so the rest of the line would be left out. To divide and drop the remainder, write “{ $div }”. If it is a comment, start it with #.
slip-not-needed = Baltík needs no “{ $found }”.
slip-no-declaration = A variable needs no declaration. It is made when it first gets a value with =.
slip-one-variable = Each variable needs a line of its own.
slip-third-variable = A line sets only one variable. To swap two, keep one value in a third variable first.
slip-spare-name = spare
slip-until = Baltík has no “{ $found }”. Start the loop with “{ $instead }” and the condition for going on.
slip-counting = A loop that counts is written “{ $instead }”. It includes both numbers.
slip-body = This needs two lines: the command goes on the next one, and “{ $end }” closes the block.
slip-indexes = Each place goes in square brackets of its own.
slip-formatted = Baltík has no f before a text. Join texts and values with +.
slip-answer = “{ $ask }” gives the answer as its value. Store that in a variable with =.
slip-apostrophe = The apostrophe ends this text too early. Put the text in double quotes.
slip-thousands = A number has no spaces in it. If these are two numbers, put a comma between them.
slip-half-comparison = Each side needs a whole comparison. Write again what is compared.
slip-times = To multiply, write *.
slip-line-numbers = These lines were copied with their line numbers. Delete the numbers.

## Mistakes in meaning, found before the program runs.

check-unknown = Baltík does not know “{ $name }”. Check its spelling. A variable needs a value first, and a text needs quotes.
check-misspelt = Baltík does not know “{ $name }”. Did you mean “{ $nearest }”?
check-other-language = “{ $name }” is from another language than the rest of the program. Write “{ $instead }” instead.
check-elsewhere = “{ $name }” belongs to another helper and is known only there. To share it, write “{ $global }” before it there.
check-bare-field = To reach “{ $name }” of this object, write “{ $instead }”.
check-unknown-type = There is no kind of object called “{ $name }”. Describe it first with “{ $object } { $name }”.
check-unknown-member = The object has nothing called “{ $name }”. Add it to the object's description.
check-twice = The name “{ $name }” is already taken. Choose another one.
check-constant = “{ $name }” is a constant, so it cannot get a new value. Use a variable for what changes.
check-argument-count = “{ $name }” needs { $wanted } { $wanted ->
        [one] value
       *[other] values
    }, but gets { $given }.
check-usage = “{ $name }” cannot take { $given } { $given ->
        [one] value
       *[other] values
    }. Write it like this: { $usage }
check-no-value = “{ $name }” does something, but gives no value. Put it on a line of its own.
check-needs-new = To make an object, write “{ $instead }”.
check-unused-value = “{ $name }” only gives a value, and nothing is done with it. Store it with =, or show it with “{ $print }”.
check-bare-item = “{ $name }” is an item. To conjure it, write “{ $conjure } { $name }”.
check-not-callable = “{ $name }” is not a command or a helper. Is an = or another sign missing after it?
check-outside-loop = “{ $word }” works only inside a loop.
check-outside-helper = “{ $word }” works only inside a helper.
check-outside-object = “{ $word }” works only inside an object's helper.
check-not-at-top = “{ $word }” cannot be inside another block. Move it out.
check-inside-object = An object holds only its values, such as “x = 0”, and its helpers. Move this line into a helper.
check-never-returns = The helper “{ $name }” gives no value back. Add “{ $word }” and the value to it.
check-lost-result = This call's value is lost, so the helper gives none. Write “{ $word }” before it.
check-hides = Your “{ $name }” hides Baltík's own “{ $name }”. If you meant the command, write it without =. If not, choose another name.
check-calls-itself = Your helper “{ $name }” hides Baltík's own “{ $name }”, so it calls itself. Give it another name.
check-scratch = This overwrites the “{ $name }” of the whole program. Write “{ $local }” if the helper should have its own, or “{ $global }” if it should share it.
check-two-spellings = “{ $name }” and “{ $first }” are one name, since capitals and accents do not count. Rename one of them, or spell both alike.
check-never-equal = “{ $name }” can never be { $found }. It is { $wanted }.
check-bare-time = A time with no unit is in milliseconds, and { $time } ms is too short to see. Add s for seconds, or ms.
check-random-decimal = “{ $name }” gives only whole numbers. For a decimal one, draw a larger number and divide it.
check-no-pass = This loop counts away from its last number, so it would not run at all. Count “{ $instead }”.
check-chain = The second = compares, so this would store true or false. Set each variable on a line of its own, or put the comparison in brackets.
check-no-picture = Item { $item } has no picture, so nothing will be seen. Check its number.
check-scene-without-picture = Item { $item } in this scene has no picture, so it will not be seen.
check-empty-bank = There is no bank { $bank }, so nothing will be seen.

set-unknown = The program has no constant “{ $name }”. It has these: { $known }
set-no-constants = The program has no constants, so “{ $name }” cannot be set.
set-value = The constant “{ $name }” needs { $wanted }, not “{ $found }”.

## Pieces of other messages: what a value is. Each is in the nominative.

found-word = “{ $value }”
found-number = the number { $value }
found-key = the key “{ $value }”
found-text = the text "{ $value }"
found-object = an object { $value }
found-list = a list
found-colour = a colour
found-stopwatch = a stopwatch
found-turtle = a turtle
found-group = a group of turtles

## Pieces of other messages: what a value should be. Each is in the nominative.

kind-number = a number
kind-not-negative = a number that is 0 or more
kind-whole = a whole number
kind-count = a whole number that is 0 or more
kind-between = a whole number from { $low } to { $high }
kind-truth = true or false
kind-item = an item: its name, or a number from 1 to 150, 1001 to 1150 and so on
kind-item-name = an item
kind-speed = a whole number from 0 to 9, or “{ $words }”
kind-repeats = a whole number from 1 up, or “{ $words }”
kind-facing = a direction ({ $words })
kind-colour = a colour ({ $words }…)
kind-key = a key's name in quotes (a letter, a digit, { $words })
kind-text = a text in quotes
kind-list = a list
kind-list-or-text = a list or a text
kind-points = a list of points, such as [[0, 0], [50, 20]]
kind-stopwatch = a stopwatch
kind-turtle = a turtle
kind-group = a group of turtles
kind-turtles = a turtle or a group of turtles

## Errors while the program runs.

run-failed = { $reason }
run-unset = “{ $name }” has no value yet. Give it one with = before this line runs.
run-operands = “{ $operator }” does not work with these two: { $left } and { $right }.
run-unordered = Baltík cannot tell which is greater: { $left } or { $right }.
run-text-for-number = A number is needed here, but this is { $found }. Turn it into a number with { $convert }(…).
run-add-or-join = Should { $found } be added or joined? Write { $add }(…) to add numbers, or { $join }(…) to join texts.
run-adds-to-list = + does not put a value into a list. Use “{ $append }”.
run-not-number = A number is needed here, but this is { $found }.
run-not-whole = A whole number is needed here, but this is { $found }.
run-not-condition = A condition is true or false, but this is { $found }. Compare it with something, as in x = 1.
run-division-by-zero = Nothing can be divided by zero.
run-overflow = The result is too big for Baltík.
run-no-result = “{ $command }” has no result for these numbers.
run-zero-stride = A loop that counts by 0 would never get anywhere. Count by another number.
run-not-sequence = A list or a text is needed here, but this is { $found }.
run-not-changeable = Only a list's elements can be changed, but this is { $found }.
run-index = There is no place { $index } here. The places are numbered from 0 to { $last }.
run-negative-index = There is no place { $index } here. The places are numbered from 0, and the last one is { $length }(…) - 1.
run-empty = There is nothing to take: it is empty.
run-not-object = Only an object can have “{ $member }”, but this is { $found }.
run-no-member = The object { $class } has nothing called “{ $member }”.
run-not-field = “{ $member }” is a helper, so it cannot get a new value.
run-not-method = “{ $member }” is a value, not a helper, so it cannot be called.
run-argument = In “{ $command }”, { $parameter } must be { $wanted }, but this is { $found }.
run-no-scene = There is no scene “{ $name }”. Its file (.scene, or a classic one such as .S01) belongs in the program's folder.
run-wrong-scene = This scene cannot be loaded. { $problem }
run-no-sprite = There is no sprite { $number } yet. Make it first with “{ $command }”.
run-past-bank = { $count } pictures from item { $first } on would run past the end of its bank.
run-too-many-turtles = There is no room for more turtles: { $limit } at most, and as many groups.
run-too-many-calls = Helpers have called each other { $limit } deep. Does a helper call itself without ever stopping?
run-too-much-memory = The program's values have filled its { $megabytes } MB of memory. Does a list or a text grow for ever?
run-too-much-work = This is too much work for Baltík to do in one go: { $limit } steps at most. Use shorter lists or texts.
run-too-much-printed = The program has printed too much: { $lines } lines or { $megabytes } MB at most. Does it print in an endless loop?
run-type-a-number = That is not a number. Try again.
tune-note = “{ $found }” is not a note. Write C, D, E, F, G, A or B (or H), such as C4 or F#5, and a dash for a rest.
tune-length = “{ $found }” has no right length. After the colon come from 1/64 to 64 beats, such as C:2 or C:1/2.
tune-too-long = A tune may have { $notes } notes at most, and { $together } at once.
use-missing = There is no file “{ $name }” with the ending .bal in the project.
use-too-much = A program may use { $limit } files at most, with { $megabytes } MB together.
use-circle = The file “{ $name }” uses itself, perhaps through another one. Move what both need into a third file.
use-not-run = This line would change “{ $name }”, but the commands of a used file do not run. Put it in a helper, and call that.
check-unheard = Nothing waits for the message “{ $name }”. Did you mean “{ $nearest }”?
check-sprite-number = A sprite's own number is from 1 to { $limit }.
run-too-many-sprites = There may be { $limit } sprites at once. Remove those that are no longer needed.
run-removed-sprite = Sprite { $number } has been removed. Ask “{ $test }” before you use it.
run-too-many-tasks = More than { $limit } scripts are running at once. Does a loop start them without end?
run-event = This event needs { $wanted }, but this is { $found }.
run-no-key = This key is not in the table: { $key }. Ask “{ $test }” first.
run-not-key = A table's key is a text or a number, but this is { $found }.
run-no-sound = There is no sound “{ $name }”. Add its WAV or Ogg file to the project, or choose one of these: { $known }.
run-no-file = There is no text file “{ $name }” in the project. Check its spelling. A name that the program puts together is found only if it stands in quotes too, but for a number at its end.
run-unreadable = { $problem }
run-not-rememberable = Only numbers, texts, truths, and lists and tables of them can be remembered, but this is { $found }.
run-too-much-remembered = A project can remember { $kilobytes } kB at most.
found-table = a table
kind-table = a table
kind-instrument = an instrument's name in quotes ({ $words })
kind-sprite = a sprite, or a number from 1 to { $high }
kind-sprites = a sprite or a list of sprites
kind-items = an item or a list of items
wanted-helper = a call of a helper
wanted-file = a file's name in quotes
wanted-event = an event, such as a key, a click or a message
check-needs-quotes = Here “{ $name }” is a name, so it needs quotes.
check-item-as-sprite = “{ $name }” is a picture, not a sprite. Make a sprite with “{ $command }”, keep it in a variable, and use that here.
check-named-after-item = “{ $name }” is the name of the picture, so the variable needs another one.
