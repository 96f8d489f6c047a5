watch = stopwatch
wait 1 s
pause watch
wait 500
resume watch
beep
tone 440, 250
say "Hello", 250
say_at "Hello", 10, 10, 1 s
print time, elapsed(watch)  // prints: 3000 2500
