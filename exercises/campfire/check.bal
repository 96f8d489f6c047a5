const PART = "fire"

if PART = "lasting"
    play 30 s
    expect not has_ended, "The program should not end until somebody presses a key."
end
if PART <> "fireworks"
    expect seen_at(292, 217, burning_fire_1, 6), "All 6 pictures of the fire should take turns at the point x 292, y 217.", 7, 7
end
if PART <> "fire"
    expect seen_at(448, 72, bursting_firework_1, 8), "All 8 pictures of the fireworks should take turns at the point x 448, y 72.", 11, 2
end

helper seen_at(x, y, first, count)
    pictures = []
    began = 0
    repeat 900
        play 20 ms
        shown = []
        for figure in seen_sprites
            if distance(figure[1], figure[2], x, y) < 15 and first <= figure[0] < first + count
                append shown, figure[0]
            end
        end
        // Of several sprites at the point, only the top one is seen.
        if shown <> [] and not contains(pictures, shown[length(shown) - 1])
            append pictures, shown[length(shown) - 1]
        end
        if length(pictures) < 2
            began = play_time
        end
        if length(pictures) = count
            expect play_time < began + 4 s, "One round of the pictures should take about a second.", column_at(x), row_at(y)
            return true
        end
    end
    return false
end
