scene "start"
things = shuffle([teddy_bear, ball, book, pencil, umbrella, robot, apple, alarm_clock, camera, banana, hammer, coin, bell, red_car, drum, lollipop])
things[random(3, 11)] = door_key
for x from 1 to 13
    put things[x], x, 6
end
