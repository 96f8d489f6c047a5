# The command line: help, and what is wrong with a call.

cli-usage = Usage
cli-commands = Commands
cli-arguments = Arguments
cli-options = Options
cli-baltik = Baltík: programming for children. With no command, it opens the launcher, or the file that it is given.
cli-lang = The language of messages; the system's if left out
cli-help = Show this help
cli-version = Show the version

cli-list = List the exercises
cli-run = Run an exercise or a program
cli-check = Find a program's mistakes without running it
cli-translate = Print a program in another language
cli-format = Print a program tidily indented
cli-words = Print the reference of the commands
cli-program = A .bal file, a project's .zip, a classic .bpr file, or the id of an exercise
cli-to = The language to translate into

cli-headless = Run with no window and no waiting
cli-seed = The seed of the random numbers; 0 in a headless run
cli-input = Take the keys and the mouse from an input file
cli-record = Save the keys and the mouse as an input file
cli-frames = Stop after so many frames; 36000 in a headless run
cli-paused = Open the window paused
cli-state = Print the final state as JSON, and nothing else
cli-screenshot = Save the final picture
cli-gif = Save the whole run as an animation
cli-bank-option = Use a picture or a classic bank as bank N
cli-set = Give one of the program's constants another value

cli-bank = List, show and convert sprite banks
cli-bank-list = List the built-in banks
cli-bank-show = Make a numbered sheet of a bank's items, to print
cli-bank-convert = Save a bank or a scene in another format, or a built-in bank as a file to edit
cli-bank-source = A built-in bank's number, or a bank's file
cli-bank-sheet = Where to save the sheet
cli-bank-number = Number the items as those of bank N
cli-bank-out = The new file: a bank as .png, .bmp or classic .B00 to .C99; a scene as .scene or classic .BSC, .S00 to .S99
cli-bank-count = { $count } { $count ->
        [one] item
       *[other] items
    }
cli-bank-heading = Bank { $bank }: { $title }
cli-bank-range = Banks are numbered from 0 to { $last }.
cli-bank-ending = Baltík cannot tell the format of { $file }. End a bank's name with .png or .bmp, or for a classic one with its number, as in .B01. End a scene's with .scene or .BSC.
cli-no-bank = There is no built-in bank { $bank }. “baltik bank list” shows them all.

cli-wanted-language = cs, sk, hr or en
cli-wanted-bank = a number from 0 to 199, = and a file, as in 30=dragons.png
cli-wanted-setting = a name, = and a value, as in D1=500
cli-wrong-value = “{ $value }” does not fit { $argument }. It must be { $wanted }.
cli-no-value = { $argument } needs a value.
cli-missing = This is missing: { $argument }.
cli-missing-command = Choose one of these commands: { $commands }.
cli-unknown-command = There is no command “{ $command }”.
cli-unknown = “{ $argument }” does not belong here.
cli-wrong = The arguments do not fit together. { $argument }
cli-suggest = { $problem } Did you mean “{ $nearest }”?
cli-see-help = { $problem } See “{ $command } --help”.

cli-no-target = There is no exercise or file “{ $target }”. “baltik list” shows the exercises.
cli-same-file = { $file } would be overwritten. Choose another name for the result.
cli-changed-file = “{ $file }” has changed since the recording was made, so the run may differ.
cli-untranslatable = The program cannot be translated without changing its meaning. Rename the variables that are spelt like keywords.
cli-checked = { $file }: { $warnings ->
        [0] no mistakes
        [one] no mistakes, 1 warning
       *[other] no mistakes, { $warnings } warnings
    }
cli-saved = Saved { $file }
cli-output = The output could not be written: { $cause }
cli-wanted-picture = a name that ends in .png, .bmp or .jpg
cli-wanted-gif = a name that ends in .gif, since a GIF is saved
cli-wanted-csv = a name that ends in .csv, which Excel opens too
cli-wanted-html = a name that ends in .html, since a web page is saved
cli-wanted-text = the name of a text file, such as one that ends in .txt
cli-standard-input = standard input
cli-cut-short = The program was still running after { $frames } frames. Give it more with --frames.
cli-starved = The program waits for a key or the mouse. Give it those with --input.
cli-export = Save a project as one web page that plays it, or as one zip
cli-export-output = The page or the zip to write
cli-export-ending = The name has to end in .html or .zip.
cli-bank-cut = Cut a PNG, BMP, JPEG, GIF or WebP picture into items, or make an item of each frame of an animation
cli-bank-tile = Make an item of each tile of this size, such as 32x32
cli-bank-margin = The pixels around all the tiles
cli-bank-spacing = The pixels between two tiles
cli-wanted-pixels = a number of pixels
cli-wanted-tile = a width and a height, such as 32x32
cli-bank-looks-tiled = The picture looks like a sheet of tiles. For one item from each, add: { $options }
cli-bank-next-taken = The items need more than one bank, but “{ $file }” is there already. Nothing was saved.
cli-bank-no-next = The items would go on into bank { $bank }, which is not free. Begin with another, such as bank30.png.
cli-bank-clear = Make the colour around the figures see-through
