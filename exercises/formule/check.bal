// Watches the title and the work in the field. A person judges the rest of the film.

const PART = "title"

moves = 0

if PART = "title"
    watch_title
else
    watch_harvest
    watch_trips
end

helper watch_title
    capitals = [letter_f, letter_o, letter_r, letter_m, letter_u, letter_l, letter_e]
    while cells_with(letter_f, letter_f) = []
        go_on "The letters of FORMULE, from bank 2, should appear one by one in a row."
    end
    first = cells_with(letter_f, letter_f)[0]
    old_x = -1000
    for i from 0 to 6
        x = first[0] + i
        while item(x, first[1]) <> capitals[i]
            go_on "The letters of FORMULE, from bank 2, should appear one by one in a row."
        end
        is_behind = formula_x <> nothing and old_x < formula_x < centre_x(x)
        expect is_behind, "A formula car should drive to the right, and each letter appear in front of it.", x, first[1]
        old_x = formula_x
    end
end

// The PX of the formula car, be it Baltík or a sprite; nothing if there is none.
helper formula_x
    figures = seen_sprites
    if is_seen and seen_costume <> nothing
        insert figures, 0, [seen_costume, centre_x(wizard_x)]
    end
    for figure in figures
        if purple_formula <= figure[0] < red_formula + 20 or contains([formula_car, parked_formula], figure[0])
            return figure[1]
        end
    end
    return nothing
end

helper watch_harvest
    plants = []
    while length(plants) < 10
        go_on "Show a field with potato plants in exactly 10 cells."
        plants = cells_with(potato_plant, potato_plant)
    end
    expect length(plants) = 10, "Show a field with potato plants in exactly 10 cells."
    while plants <> []
        go_on "Baltík should walk up to each plant and dig it up."
        for plant in plants
            is_dug = item(plant[0], plant[1]) <> potato_plant
            expect not is_dug or is_beside([plant]), "Baltík should walk up to each plant and dig it up.", plant[0], plant[1]
        end
        plants = cells_with(potato_plant, potato_plant)
    end
end

helper watch_trips
    while heap_cells = []
        go_on "After the harvest, make a heap of potatoes."
    end
    for trip from 1 to 5
        expect heap_cells <> [], "The heap should last until the fifth trip."
        heap = heap_cells
        while not is_beside(heap)
            go_on "Baltík should walk from the heap to the lorry five times."
        end
        while is_beside(heap) or not is_beside(lorry_cells)
            go_on "Baltík should walk from the heap to the lorry five times."
        end
    end
    expect heap_cells = [], "The heap should disappear on the fifth trip.", heap[0][0], heap[0][1]
end

// Plays the film's next move, and fails with a reason if there is none.
helper go_on(reason)
    moves += 1
    expect not has_ended and not is_waiting and moves < 20000, reason
    play
end

helper is_beside(cells)
    for cell in cells
        if is_seen and abs(cell[0] - wizard_x) + abs(cell[1] - wizard_y) <= 1
            return true
        end
    end
    return false
end

helper heap_cells
    return cells_with(potato_heap_1, potato_heap_5)
end

helper lorry_cells
    return cells_with(lorry_bed_rear, load_front_5) + cells_with(lorry_rear, lorry_front)
end

// The cells whose items have numbers from the first to the last.
helper cells_with(first, last)
    cells = []
    for y from 0 to 9
        for x from 0 to 14
            if first <= item(x, y) <= last
                append cells, [x, y]
            end
        end
    end
    return cells
end
