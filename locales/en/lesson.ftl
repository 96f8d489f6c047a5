# The classroom in the studio: the launcher's shelves, a pupil's lesson, and the teacher's table.

cli-edit-file = A project's zip, a program, a scene, a bank, an exercise or a folder of them; the last project if left out
launcher-games = Games and stories
launcher-course = Course
launcher-own = From the teacher
launcher-pupil = Who are you?
launcher-other-pupil = Not you? Click to change the name.
launcher-teacher = For teachers
launcher-own-exercises = Open a folder of exercises
launcher-grade = Grade the hand-ins
launcher-no-exercises = There is no exercise in this folder. An exercise is a folder with an exercise.toml.
player-solve = Program it yourself

register-title = Who are you?
register-first = Type your name. Baltík keeps your programs and your points under it.
register-again = Click your name. If it is not here yet, type it.
register-go = That's me

course-first-steps = First steps
course-house = A house
course-repetition = Repeating
course-nested-loops = Loops inside loops
course-helpers = Helpers
course-conditions = Conditions
course-variables = Variables
course-keys = Keys
course-mouse = The mouse
course-animation = Animation
course-drawing = Drawing
course-lists = Lists
course-recursion = Recursion

lesson-stage = Stage
lesson-results = Goal and result
lesson-goal = Your goal
lesson-cell = Column { $x }, row { $y }
lesson-points = Points: { $points }
lesson-watch = Show me
lesson-check = Check
lesson-hand-in = Hand in
hand-in-where = Where does your teacher want it?
hand-in-done = Your name and your program are in this file:
    { $file }
    If that is not your teacher's folder, you still have to send it.
lesson-other-world = Try another world
lesson-start-over = Start the exercise over
lesson-unchecked = When you think that your program is right, press Check.
lesson-checking = Checking…
lesson-passed = Well done! Points: { $points }/{ $most }
lesson-next = Next exercise
lesson-not-yet = Not yet. Points: { $points }/{ $most }
lesson-outdated = Before your last change: { $points }/{ $most }
lesson-manual = The teacher judges this.
lesson-see-run = Click to see this run.

grading-which = Which exercise did the class hand in?
grading-where = Which folder or zip has the hand-ins?
grading-busy = Working…
grading-again = Read the folder again
grading-csv = For Excel
grading-html = Report
grading-save = Save the results
grading-run = Open the run
grading-fewer = A point fewer
grading-more = A point more
grading-full = Full points
lesson-endless = Your program never ends. Does a loop run for ever?
text-hint-finger = Start typing a word, and tap it in the list.
course-texts = Texts
course-sorting = Searching and sorting
course-game = Your own game
advice-empty-loop = Your loop is empty, so it repeats nothing. Drag the commands inside it.
advice-eraser = The eraser leaves a black hole. To pick something up, conjure `{ $item }` in its place.
advice-uncalled = Your helper knows what to do, but nobody calls it. Put its icon, or its name, into the program.
advice-few-passes = Nearly! One of your loops should go round once more.
advice-many-passes = Nearly! One of your loops goes round once too often.
advice-few-steps = Nearly! Somewhere Baltík should go one cell further.
advice-many-steps = Nearly! Somewhere Baltík goes one cell too far.
advice-other-way = Somewhere Baltík turns the wrong way. Think of his left and right hand, not yours.
