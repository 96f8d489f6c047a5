speed infinite
print wizard_x, wizard_y, facing  // prints: 0 9 east
conjure tree
print ahead, item(1, 9)  // prints: 12 12
erase
step 20
print wizard_x, ahead, item(1, 9), item(-1, 0)  // prints: 14 0 1 0
left
step
right
right
print wizard_y, facing  // prints: 8 south
jump 3, 4
face west
put door, 2, 4
put door, 99, 99
draw wall, 78, 116
print ahead, time  // prints: 4 0
clear
print ahead  // prints: 1
scene "Garden"
print item(0, 0), item(1, 0), wizard_x, facing  // prints: 12 1 7 north
show_bank 1
print item(14, 9)  // prints: 1150
print centre_x(1), centre_y(1), column_at(39), row_at(28)  // prints: 58 43 1 0
screen 100, 50
print screen_width, screen_height  // prints: 100 50
// ---
speed 5
cloud_on
conjure wall
slow = time
cloud_off
conjure wall
print time - slow < slow  // prints: true
// ---
// input: 100 key space
speed 0
step
print time  // prints: 1650
// ---
classic "OLD"
jump 2, 3
scene "Garden"
print item(0, 0), wizard_x, wizard_y, facing  // prints: 12 2 3 east
