# Messages about the files of the 1997 Baltík.

classic-not-bank = This is not a bank of the 1997 Baltík. It is damaged, or comes from Baltík 3, whose files cannot be read. If it is a picture, end its name with .bmp or .png.
classic-not-scene = This is not a scene of the 1997 Baltík. It is damaged, or comes from Baltík 3, whose files cannot be read.
classic-not-program = This is not a program of the 1997 Baltík, or it is damaged: it does not start as one does.
classic-length = The file is damaged: its length in bytes is { $found }, but should be { $wanted }. Copy it again from where it came from.
classic-item = The bank is damaged: its item { $index } does not have 39 x 29 pixels.
classic-grid = The scene is damaged: it says that it has { $columns } x { $rows } cells, not 15 x 10.
classic-baltik-3 = This program comes from Baltík 3, whose files cannot be read. Only programs of the 1997 Baltík can.
classic-version = This program has the unknown version { $found }. Only version 1, that of the 1997 Baltík, can be read.
classic-too-many-icons = The program is damaged: it says that it has { $found } icons, but it may have { $limit } at most.
classic-too-deep = The program has more than { $limit } blocks inside each other, which the format does not allow.
classic-unread = The file goes on after the last icon. Bytes left out: { $count }.
classic-unknown-icon = The icon { $code } is neither a command nor an item, so the file may be damaged. Such icons are left out.
classic-no-scene = The scene { $file } is not beside the program, so the stage is cleared instead.
classic-recoloured = A classic bank has only 16 colours, and no partly see-through pixels. Items that have changed: { $count }.
classic-flattened = A classic scene has one item in a cell. Cells that keep only their top one: { $count }.
parameter-program = PROGRAM
help-classic = Goes on as the 1997 Baltík's program of this name: with its banks, and a scene leaves Baltík where he stands.
classic-no-banks = No bank such as { $name }.B01 is beside the program, so it has the built-in pictures. Copy its banks here.
classic-edited = This old program has been changed before, so here is the changed one, { $file }. The original is as it was.
