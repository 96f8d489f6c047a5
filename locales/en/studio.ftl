# The window, the launcher, the player and the debugger.

ui-ok = OK
ui-close = Close
ui-back = Back
ui-larger = Make everything larger
ui-smaller = Make everything smaller
window-no-display = Baltík cannot open a window, because there is no display. To run a program without one, use “baltik run … --headless”.


player-task = Task
player-program = Program
player-panel = Show or hide the side panel

debug-play = Play
debug-pause = Pause
debug-restart = Start again
debug-frame-on = One frame on
debug-frame-back = One frame back
debug-statement-on = One command on
debug-statement-back = One command back
debug-over = On, over a whole helper
debug-over-back = Back, over a whole helper
debug-out = On, out of this helper
debug-out-back = Back to where this helper was called
debug-slower = Slower
debug-faster = Faster
debug-grid = Grid
debug-take-over = Play on differently
debug-frame = frame { $frame } of { $length }
debug-line = line { $line }
debug-running = Running
debug-waiting = Waiting for you
debug-replaying = Replaying
debug-paused = Paused
debug-paused-input = Paused; the next frame gets your input
debug-finished = Finished
debug-failed = Error
debug-unchanged = Nothing has changed that cell
debug-error-on-line = Error on line { $line }
debug-cell = Cell { $x }, { $y }: item { $item } (point { $px }, { $py })
debug-cell-hint = Click to see which command put it there.
debug-breakpoint = Click to make the program stop here, or not
debug-variables = Variables
debug-no-variables = No variable has a value yet.
debug-globals = The whole program
debug-call = { $helper }, called on line { $line }
ui-mute = Turn the sound off
ui-unmute = Turn the sound on
ui-more = More
ui-finger = Controls for a finger
ui-mouse = Controls for a mouse
ui-keyboard = Keyboard
pad-right-click = The mouse's right button
painter-panel = The bank and the item's name
