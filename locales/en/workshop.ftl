# The workshop, and the dialogs about files.

cli-edit = Open the studio

launcher-new = New project
player-edit = Edit
player-edit-copy = Edit a copy

workshop-menu = Menu
workshop-icons = Icons
workshop-text = Text
workshop-run = Run
workshop-step = Step by step
workshop-large-stage = Large or small stage
workshop-save = Save now
workshop-rename = Rename
workshop-save-as = Save a copy
workshop-translate = Translate into English
workshop-mend-first = The program has mistakes. Mend them first.
workshop-problems = Mistakes
workshop-no-problems = Baltík has found no mistake.
fix-write = Write
fix-or = Or
fix-delete = Delete the line

storage-undo = Undo
storage-redo = Redo
storage-new = New
storage-open = Open
storage-saved = Saved in { $file }
storage-unsaved = Each change saves itself in { $file }
storage-versions = Earlier versions
storage-no-versions = There is no earlier version yet. Baltík keeps one every minute, and whenever a lot is deleted.
storage-restore = Bring this one back
storage-seconds-ago = { $count } seconds ago
storage-minutes-ago = { $count } minutes ago
storage-hours-ago = { $count } hours ago
storage-days-ago = { $count } days ago
autosave-rescued = { $problem } Your work is kept on this computer and comes back when you open it again. Better save it as one file somewhere else too.
autosave-not-rescued = { $problem } Before you close the window, hand the project in or save it as one file somewhere else.

chooser-up = The folder above
chooser-home = Home folder
chooser-open = Open
chooser-save = Save
chooser-folder = This folder
chooser-empty = There is nothing here yet.
chooser-no-name = Type a name, or click a file.
chooser-wrong-name = Use only letters, digits, spaces and dashes in the name.
file-taken = A file with this name is already here. Choose another name.

export = Save this run
export-gif = As an animation (GIF)
export-recording = As a recording of keys and mouse
export-busy = Saving…
chooser-desktop = Desktop
chooser-documents = Documents
chooser-downloads = Downloads
chooser-new-folder = New folder
chooser-unlisted = You cannot look into this folder. If it is your teacher's, you can still save there.
chooser-away = The folder { $folder } cannot be reached now. Choose another, or ask your teacher.
job-failed = Baltík could not finish this. Your work is not harmed.
workshop-own-program = Back to my program
workshop-files = Files and sounds
workshop-add-file = Add a sound or a file
workshop-edit-file = Edit
workshop-remove-file = Remove
workshop-really-remove = Remove for good
workshop-new-helpers = New helpers
workshop-new-text = New text
workshop-files-help = A program can play its own WAV and Ogg sounds, read a text line by line, and use the helpers of another file. It calls each by its name.
storage-in-projects = Each change saves itself in My projects.
chooser-pupils = pupils
chooser-projects = projects
