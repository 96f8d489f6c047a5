// A frame holds 100,000 units of work; a pass of a loop is one.
repeat 99990
end
print time  // prints: 0
repeat 20
end
print time  // prints: 16
// ---
// A pass of `while` that reads the time ends the frame; one of `repeat` does not.
passes = 0
while time < 1 s
    passes += 1
end
repeat 1000
    now = time
end
print passes, now  // prints: 60 1000
// ---
// input: 5 key left
frames = 0
while time < 200
    if key_down("left")
        frames += 1
    end
end
print frames  // prints: 1
