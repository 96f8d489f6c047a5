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
projects-more = More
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
