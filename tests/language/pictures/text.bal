// picture: language-text
// flags: --frames 10
hide
costume dog
own_shape
show
print "Příliš žluťoučký kůň"  // prints: Příliš žluťoučký kůň
write "old", 300, 10
write "12:00", 300, 10, yellow, 48
write "gone", 20, 100
filled_rectangle 10, 90, 100, 40, dark_blue
write_centred "Đak, ľad\nand a second line", 292, 100, green, 32
jump 7, 9
beep
say "Ahoj! A long sentence wraps inside its bubble."
// ---
// picture: language-bubble
// flags: --frames 10
put dog, 14, 0
say_at "Haf! No room above.", centre_x(14), centre_y(0)
