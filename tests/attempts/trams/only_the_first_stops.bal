// loses: length, stop, closed
// The others run into the first tram, and the track never closes.
const D1 = 1000
const D2 = 300
hide
screen 640, 480
trams = new_group
points = []
goals = []
total = 0
gone = D2
repeat forever
    if mouse_down and not contains(points, [mouse_x, mouse_y])
        if points <> []
            last = points[length(points) - 1]
            line last[0], last[1], mouse_x, mouse_y
            total += distance(last[0], last[1], mouse_x, mouse_y)
        end
        append points, [mouse_x, mouse_y]
    end
    if total >= D1 and gone >= D2
        pen_up new_member(trams, points[0][0], points[0][1])
        append goals, 1
        gone = 0
    end
    for i from 0 to length(trams) - 1
        if goals[i] < length(points)
            goal = points[goals[i]]
            aim trams[i], goal[0], goal[1]
            forward trams[i], 1
            if distance(turtle_x(trams[i]), turtle_y(trams[i]), goal[0], goal[1]) < 1
                goals[i] += 1
            end
        end
    end
    gone += 1
end
