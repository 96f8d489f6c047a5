# A pupil's projects: signing in, the launcher's cards, the bin, and two versions to choose from.

register-is-it-you = Is this you?
register-work = These are the latest projects under this name.
register-no-work = Somebody has used this name here, but has no project yet.
register-yes = Yes, that's me
register-no = No, I'm somebody else
register-taken = “{ $name }” is somebody else's. Add something to your name, such as your surname.
register-sign-out = Sign out
launcher-projects = My projects
projects-sign-in = Tell Baltík your name, and your projects will be here.
projects-left = Other work on this computer
projects-left-why = They have nobody's name. Click one to get your own copy.
projects-to-bin = Put in the bin
projects-bin = Bin ({ $count })
projects-binned = “{ $title }” is in the bin.
projects-in-bin = This is the bin. Click a project to bring it back.
projects-bring-back = Bring back
projects-erase = Delete for good
projects-erase-sure = “{ $title }” will be gone with all its earlier versions. This cannot be undone.
projects-keep = Leave it in the bin
project-word = Project
project-duplicate = Make a copy
project-save-as-file = Save as one file
project-saved-as-file = Your whole project is in this file, which Baltík opens on any computer:
    { $file }
project-no-program = There is no program in this zip. A program's name ends in .bal.
project-several = This zip has several programs. Unpack it and open one of them, or grade it as a class's hand-ins.
project-version = This project's description cannot be read. It may come from a newer version.
choice-title = Which one do you want to go on with?
choice-why = This work has two versions, for example from two windows. Nothing is lost: the other one stays under “Earlier versions”.
choice-mine = The one in this window
choice-other = The other one, from { $age }
choice-take = Go on with this one
register-signed = This name is on the project that you are opening. Did you make it?
hand-in-arrived = Done. Your work is in your teacher's folder:
    { $file }
project-save-as-page = Save as a web page
page-saved = Your game is in this file. It plays in any browser, on a phone too:
    { $file }
page-no-project = This page has no project of Baltík's in it.
page-player-away = The player could not be downloaded. Connect to the internet and try again.
download-done = The file is now among your browser's downloads:
    { $file }
upload-unknown = Baltík cannot open such a file. He opens projects (.zip), programs (.bal), scenes and pictures.
upload-too-large = These files are too large. Together they may have { $megabytes } MB.
upload-unread = The browser could not read this file. Save it on this device and try again.
link-no-exercise = The link names the exercise “{ $id }”, and there is no such exercise.
browser-full = The browser has no more room, so new work is not being kept. Save your project as a file.
browser-forbidden = This browser does not let Baltík keep your work. Save your project as a file before you leave.
