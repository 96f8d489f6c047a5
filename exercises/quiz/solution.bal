const FILE = "questions.txt"
const ROUND_LENGTH = 8
const PRAISE = ["Hoo-hoo, that is right!", "Well done!", "As wise as an owl!"]
const KEYS = ["a", "b", "c"]

hide
scene "aula"
teacher = new_sprite(owl, 122, 222)
resize teacher, 300
// Under each question are its answers, with the right one first.
answers_to = table()
read_questions
if length(answers_to) = 0
    sprite_say teacher, "I have no questions! Write some in the file " + FILE
    stop
end
repeat forever
    scene "aula"
    score = 0
    asked = 0
    questions = part(shuffle(table_keys(answers_to)), 0, ROUND_LENGTH)
    for question in questions
        asked += 1
        ask_question question
    end
    show_result
end

helper read_questions
    for row in read_lines(FILE)
        pieces = []
        for piece in part(split(row, ";"), 0, 4)
            append pieces, trim(piece)
        end
        if length(pieces) = 4 and not contains(pieces, "")
            answers_to[pieces[0]] = part(pieces, 1)
        else if contains(row, "?") or contains(row, ";")
            sprite_say teacher, "I cannot read this line, so I will skip it: " + row
        end
    end
end

helper ask_question(question)
    right_answer = answers_to[question][0]
    // We shuffle a copy, so that the right answer stays first in the table.
    answers = shuffle(copy(answers_to[question]))
    wipe_board
    for i from 0 to 2
        filled_rectangle 262, button_y(i), 300, 44, dark_blue
        rectangle 262, button_y(i), 300, 44, white, 2
        draw letter_a + i, 264, button_y(i) + 7
        write answers[i], 304, button_y(i) + 14
    end
    // With "start", the bubble stays while we wait for the answer.
    start sprite_say(teacher, question, 3600 s)
    choice = wait_for_choice
    stop_others
    animate_to_and_fro teacher, owl, 2, 300, 3
    draw green_tick, 520, button_y(find(answers, right_answer)) + 7
    if answers[choice] = right_answer
        score += 1
        show_score
        sound "correct"
        sprite_say teacher, pick(PRAISE)
    else
        draw red_cross, 520, button_y(choice) + 7
        sound "wrong"
        sprite_say teacher, "Not this time! The answer is: " + right_answer
    end
end

helper wait_for_choice
    // A key pressed too early must not answer this question.
    forget_keys
    repeat forever
        pressed = wait_key
        for i from 0 to 2
            on_button = 262 <= click_x < 562 and button_y(i) <= click_y < button_y(i) + 44
            if pressed = KEYS[i] or (pressed = "click" and on_button)
                return i
            end
        end
    end
end

helper show_result
    best = max(recall("best", 0), score)
    remember "best", best
    wipe_board
    write_centred score + " / " + asked, 412, 50, yellow, 48
    write_centred "Best: " + best, 412, 105, white, 32
    write_centred "Click to play again.", 412, 170
    sound "win"
    start sprite_say(teacher, "Hoo-hoo! Shall we have another round?", 3600 s)
    forget_keys
    wait_key
end

helper wipe_board
    filled_rectangle 248, 8, 328, 208, rgb(25, 80, 60)
    rectangle 248, 8, 328, 208, brown, 5
    write "Question " + asked + " / " + length(questions), 262, 20
    show_score
end

helper show_score
    write "Score: " + score, 474, 20, yellow
    for i from 1 to score
        draw star, 220 + i * 310 / length(questions), 246
    end
end

helper button_y(i)
    return 48 + 54 * i
end
