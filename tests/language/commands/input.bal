// input: 2 key A
// input: 3 click 30 40
// input: 4 key left
// input: 4 key x
// input: 10 down up
// input: 10 press 5 6
// input: 30 type Jiřa
// input: 31 key backspace
// input: 31 type í
// input: 31 key enter
// input: 40 type many
// input: 40 key enter
// input: 41 type 3,14
// input: 41 key enter
hide_pointer
print wait_key = "a", wait_key = "click", click_x, click_y  // prints: true true 30 40
show_pointer
next_frame
print next_key = "vlevo"  // prints: true
forget_keys
print next_key  // prints: nothing
wait 200
print key_down("nahoru"), key_down("a"), mouse_x, mouse_y, mouse_down  // prints: true false 5 6 true
forget_keys
print ask("Name?", 10, 100), ask_number("Pi?") * 2  // prints: Jiří 6.28
