// Tasks take turns in the order in which they began, and a new one has its first in the same frame.
helper tell(name)
    repeat 2
        print name, time div 16
        next_frame
    end
end
start tell("a")
start tell("b")
print "main"  // prints: main
// prints: a 0
// prints: b 0
// prints: a 1
// prints: b 1
// ---
// An endless task starves no other, and `stop` ends them all.
n = 0
helper spin
    repeat forever
        n += 1
    end
end
start spin
start spin
wait 100
print n > 1000, time  // prints: true 100
stop
// ---
// Each `when` sees every key, and one that is still running is not started again.
// input: 3 key a
// input: 5 key a
// input: 6 key b
// input: 40 key a
when key "a"
    print "slow"
    wait 300
end
when key
    print last_key
end
// prints: slow
// prints: a
// prints: a
// prints: b
// prints: slow
// prints: a
// ---
// A message starts its blocks, whatever its case and accents, and can be waited for.
when message "Běž"
    wait 50
    print "one"
end
when message "bez"
    print "two"
end
broadcast_and_wait "BEZ"
print "done"
// prints: two
// prints: one
// prints: done
// ---
// Baltík does one task's action at a time.
helper walk
    step 2
end
start walk
start walk
wait until wizard_x = 4
print wizard_x  // prints: 4
// ---
// A touch fires once for each pair, and a task ends with the sprite that it was given.
targets = [new_sprite(2, 200, 100), new_sprite(2, 200, 105)]
ball = new_sprite(2, 100, 100)
start roll(ball)
helper roll(own)
    repeat forever
        shift own, 5, 0
    end
end
when touching ball, targets
    print this_sprite = ball, find(targets, other_sprite)
end
when sprite_x_of_ball > 300
    remove_sprite ball
    print has_sprite(ball)
end
helper sprite_x_of_ball
    if has_sprite(ball)
        return sprite_x(ball)
    end
    return 0
end
// prints: true 0
// prints: true 1
// prints: false
// ---
// input: 2 click 100 100
// input: 4 click 300 200
frog_sprite = new_sprite(2, 100, 100)
when clicked frog_sprite
    print "on it"
end
when click
    print click_x
end
// prints: on it
// prints: 100
// prints: 300
// ---
// A name that a `when` assigns is the whole program's.
when message "set"
    score = 5
    broadcast "unheard"
end
broadcast_and_wait "set"
print score  // prints: 5
// ---
helper forever_print
    wait 1 s
    print "never"
end
start forever_print
next_frame
stop_others
print "alone"  // prints: alone
// ---
// The new words stay free as names.
start = 1
when = 2
use = [start, when]
key = "k"
message = key + 1
helper move(sound, table)
    return sound + table
end
sum = move(start, when)
camera = sum * 2
until = 7
wait until
print use, message, camera  // prints: [1, 2] k1 6
// ---
// A line goes on while a bracket is open.
level = [
    "..#",  // the top
    "##.",
]
print max(
    length(level),
    1,
), level[1]  // prints: 2 ##.
// ---
// A click that ends a block does not start it again.
// input: 2 click 9 9
// input: 5 click 9 9
when click
    print "begun"  // prints: begun
    forget_keys
    wait_key
end
// ---
// input: 2 click 292 145
s = new_sprite(2)
ms = [new_sprite(2)]
when clicked s
    print "clicked"
end
when touching s, ms
    print "touched"
end
// prints: touched
// prints: clicked
// ---
when key space  // error: needs quotes
    sound coin  // error: needs quotes
    remember best, 5  // error: needs quotes
end
// ---
frog = new_sprite(frog)  // error: the variable needs another
// ---
when clicked frog  // warning: is a picture, not a sprite
end
// ---
score += 1  // error: does not know “score”
