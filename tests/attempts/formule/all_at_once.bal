// loses: title, field
// The title is there from the start, and the potatoes dig themselves.
scene "title"
costume red_formula
for i from 0 to 6
    put [letter_f, letter_o, letter_r, letter_m, letter_u, letter_l, letter_e][i], 4 + i, 5
end
step 14
scene "field"
wait 1 s
for i from 0 to 9
    put dug_soil, 2 + i mod 5, 4 + i div 5
    wait 200
end
