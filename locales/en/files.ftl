# Messages about files: banks, scenes, input files, reading and saving.

in-file = { $file }: { $problem }
on-line = line { $line }: { $problem }

text-binary = This is not a text file. Save it as plain text in UTF-8, for example in Notepad.
text-encoding = This text is not in UTF-8, or some of its letters are damaged. Open it in Notepad, choose Save as, and set Encoding to UTF-8.

file-missing = There is no such file. Check its name and its folder.
file-no-folder = Its folder does not exist.
file-is-folder = This is a folder, not a file.
file-forbidden = You are not allowed to use this file or its folder.
file-disk-full = The disk is full.
file-too-large = The file is too large. It may have { $megabytes } MB at most.
file-outside = This name or link leads outside the program's folder. Copy the file itself here.
file-other = The system says: { $cause }
file-not-saved = { $file } could not be saved. { $problem }

bank-not-picture = This is not a PNG or BMP picture, so it cannot be a bank. To cut a JPEG, GIF or WebP picture into items, use “baltik bank convert IN OUT --cut”.
bank-damaged = The picture is damaged. Save it again from your paint program.
bank-wrong-size = The picture has { $width } x { $height } pixels, but a bank needs 585 x 290: 15 x 10 items of 39 x 29. To cut a picture of any size into items, use “baltik bank convert IN OUT --cut”.
bank-title-0 = First things: houses, garden, animals
bank-title-1 = Landscape and farm
bank-title-2 = Letters and digits
bank-title-3 = Animations and games
bank-title-4 = Roads and racing
bank-title-9 = Costumes: people and pets
bank-title-10 = Costumes: cars and creatures
bank-title-12 = Fairy tales
bank-title-21 = The parts of a red car
bank-title-22 = Barrels and formula cars
bank-title-100 = Baltík and his cloud

names-index = A line starts with an item's number from 1 to 150, not with “{ $found }”.
names-name = “{ $found }” cannot be a name. Use letters, digits and _, and do not start with a digit.
names-language = “{ $found }” is not a language here. Use cs, sk, hr or en.
names-flag = “{ $found }” means nothing here. Use +walkable or +costume.
names-twice = The name “{ $name }” already belongs to item { $first }.

scene-version = “{ $found }” is not a scene that this Baltík can read. It may come from a newer version.
scene-wizard = Write Baltík's place like this: wizard 0 9 east. The column is 0 to 14 and the row 0 to 9.
scene-names = After “names”, write four words: the scene's name in English, Czech, Slovak and Croatian.
scene-item = “{ $found }” is not an item's number. Items are numbered 1 to 150, 1001 to 1150 and so on; a dot leaves a cell as it is.
scene-columns = A row needs { $wanted } cells, but this one has { $found }.
scene-rows = A scene needs { $wanted } rows, or { $wanted } for each layer, but this one has { $found } { $found ->
        [one] row
       *[other] rows
    }.
scene-layers = A scene may have { $limit } layers at most.

input-version = “{ $found }” is not an input file that this Baltík can read. It may come from a newer version.
input-header = The line with “{ $word }” is wrong. Such lines look like this: seed 7, language cs, set NAME=5.
input-frame = A line starts with a frame number, as in “30 key right”, not with “{ $found }”.
input-event = “{ $found }” is not an event. Use key, down, up, type, move, press, release, click, answer or end.
input-key = “{ $found }” is not a key. Use one letter or digit, or left, right, up, down, enter, space, escape or backspace.
input-point = “{ $event }” needs two whole numbers after it, as in “{ $event } 120 45”, each at most { $limit } from zero.
input-answer = “answer” needs a square after it, as in “answer h11”.

glossary-line = Write the original, then =>, then the translation.
exercise-native = The exercise “{ $id }” is written in Rust, so it has no script.
input-too-many = An input file may have { $limit } events at most. A press and a release are two.
film-too-large = A GIF may have { $megabytes } MB at most, and this one passes that in frame { $frame }. Save a shorter run.
sound-unreadable = This sound cannot be read. Save it as WAV or as Ogg Vorbis.
sound-too-long = This sound is too long. It may have { $seconds } s at most.
scene-size = A scene's size is at least { $columns } columns and { $rows } rows, at most { $longest } of either, and at most { $most } cells.
file-too-many-attached = The sounds and files of one program may have { $megabytes } MB together.
bank-title-23 = Space
bank-title-24 = Platform games
bank-title-25 = The sea
bank-title-26 = Rooms, music and a snake
