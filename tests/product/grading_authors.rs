//! `baltik new`, `pack`, `list` and `check`, as a teacher who writes exercises uses them.

use crate::grading::{WALL, brief, classroom, rows};
use crate::harness::{Desk, in_project};

#[test]
fn a_new_exercise_is_sound_and_its_parts_fit_the_solution() {
    let desk = Desk::new();
    desk.write("field.scene", ("12 ".repeat(15) + "\n").repeat(10));
    let samples: [(&str, &[&str], &[&str]); 10] = [
        (WALL, &["\"cells\"", "uses = \"loop\"", "seeds = [1]"], &["\"pixels\"", "\"position\""]),
        ("step\nstep", &["\"position\""], &["\"cells\"", "uses ="]),
        ("put 2, random(0, 14), random(0, 8)", &["seeds = [1, 2, 3]"], &["manual ="]),
        (
            "a = ask(\"A?\")\nb = ask(\"B?\")\nprint a, b",
            &["answers = [3, 5]", "answers = [7, 2]", "\"printed\""],
            &["\"texts\""],
        ),
        ("draw 2, 7, 7\nwrite \"hi\", 90, 90", &["\"pixels\"", "\"texts\""], &["\"cells\""]),
        ("conjure 2\nwait_key\nconjure 3", &["at = \"checkpoints\""], &["manual ="]),
        ("repeat forever\nwait_key\nleft\nend", &["manual = true"], &["compare ="]),
        ("scene \"field\"\nstep", &["\"position\""], &["\"cells\""]),
        ("print \"Press a key\"\nwait_key\nconjure 2", &["\"cells\""], &["\"printed\"", "\nat ="]),
        ("conjure 2\nrepeat 1\nend\nrepeat forever\nend", &["\"cells\""], &["uses ="]),
    ];
    for (number, (solution, has, lacks)) in samples.into_iter().enumerate() {
        let id = format!("task{number}");
        desk.write(&format!("{id}.bal"), solution)
            .baltik(&["new", &format!("{id}.bal")])
            .succeeds();
        desk.baltik(&["check", &id]).succeeds();
        let manifest = desk.read(&format!("{id}/exercise.toml"));
        let fits = has.iter().all(|text| manifest.contains(text))
            && !lacks.iter().any(|text| manifest.contains(text));
        assert!(fits, "{solution}\n{manifest}");
    }
    assert!(desk.read("task7/starter.bal").starts_with("scene \"field\"\n"));
    assert_eq!(desk.read("task7/field.scene"), desk.read("field.scene"));
}

#[test]
fn nothing_is_overwritten_and_a_wrong_solution_makes_nothing() {
    let desk = classroom();
    desk.write("a.bal", "step")
        .write("b.bal", "conjure (")
        .write("c.bal", "x = 0\nprint 1 / x")
        .write("d.bal", "");
    desk.baltik(&["new", "a.bal", "wall"]).fails(1, &["wall", "overwritten"]);
    desk.baltik(&["pack", "wall", "wall"]).fails(1, &["wall", "overwritten"]);
    assert_eq!(desk.read("wall/solution.bal"), WALL);
    for (file, cause) in
        [("b.bal", "line 1"), ("c.bal", "line 2"), ("d.bal", "empty"), ("e.bal", "no such file")]
    {
        desk.baltik(&["new", file, "made"]).fails(1, &[file, cause]);
        assert!(!desk.path("made").exists());
    }
}

#[test]
fn a_pack_marks_as_its_exercise_does_in_each_language_and_has_no_solution() {
    let desk = classroom();
    let manifest = "# secret: three bricks\n[[world]]\nstart = 'world.bal'\nseeds = [1, 2]
[[part]]\ncompare = ['cells', 'pixels', 'wizard']\n[[part]]\ncompare = 'printed'";
    desk.write("wall/exercise.toml", manifest)
        .write("wall/world.bal", "put 12, random(0, 14), 0")
        .write("wall/solution.bal", format!("{WALL}print \"done\""))
        .write("wall/starter.bal", "// Begin.\n")
        .write("wall/old secret.bal", WALL)
        .write("wall/statement.md", "# A wall\n\n<script>\n")
        .write(
            "wall/glossary.cs.txt",
            "// Begin. => // Začni.\n// the model's secret => // tajné\n\"done\" => \"hotovo\"",
        )
        .write("class/a.bal", format!("{WALL}print \"done\""))
        .write("class/b.bal", format!("{WALL}print \"hotovo\""))
        .write("class/c.bal", "conjure 2");
    desk.baltik(&["pack", "wall", "out"]).succeeds();
    for language in ["en", "cs"] {
        let grade = |exercise| {
            desk.baltik(&["grade", exercise, "class", "--json", "--lang", language]).succeeds()
        };
        assert_eq!(grade("out/wall"), grade("wall"));
    }
    assert_eq!(brief(&rows(&desk, "out", "class")), ["a 2 passed", "b 2 passed", "c 0 failed"]);
    for file in desk.path("out/wall").read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        let text = std::fs::read_to_string(&file).unwrap();
        assert!(
            !["secret", "conjure", "<script"].iter().any(|word| text.contains(word))
                || file.ends_with("statement.md"),
            "{file:?}"
        );
    }
    assert_eq!(desk.read("out/wall/glossary.cs.txt"), "// Begin. => // Začni.\n");
    assert_eq!(
        desk.read("out/index.html").matches("data:image/png").count(),
        2,
        "the start and the goal"
    );
    desk.baltik(&["run", "out/wall", "--headless"]).fails(1, &["no solution"]);

    desk.write("out/wall/exercise.toml", manifest.replace("[1, 2]", "[1, 3]"));
    desk.baltik(&["check", "out"]).fails(1, &["packed again"]);
    let newer = desk.read("out/wall/expected.json").replace("\"format\":1", "\"format\":2");
    desk.write("out/wall/expected.json", newer)
        .baltik(&["check", "out"])
        .fails(1, &["newer version"]);
}

#[test]
fn a_file_that_gives_the_solution_away_is_not_packed() {
    let desk = classroom();
    desk.write("wall/exercise.toml", "[[world]]\nstart = 'copy.bal'\n[[part]]\ncompare = 'cells'");
    desk.write("wall/copy.bal", WALL)
        .baltik(&["pack", "wall", "out"])
        .fails(1, &["copy.bal", "whole solution"]);
    assert!(!desk.path("out").exists());
}

#[test]
fn a_folder_of_exercises_is_listed_in_its_order_and_each_is_checked() {
    let desk = Desk::new();
    desk.write("a.bal", WALL).write("term/notes/a.txt", "").write("term/order.txt", "Chess\r\n");
    for id in ["10-roof", "9-wall", "chess"] {
        desk.baltik(&["new", "a", &format!("term/{id}")]).succeeds();
    }
    assert_eq!(
        desk.baltik(&["list", "term"]).succeeds(),
        "chess    Chess\n9-wall   9 wall\n10-roof  10 roof\n"
    );
    desk.baltik(&["list", "term/notes"]).fails(2, &["no exercise"]);
    let output = desk.write("term/9-wall/starter.bal", WALL).baltik(&["check", "term"]);
    output.fails(1, &["9-wall", "starter already passes"]);
    assert_eq!(output.stdout.matches("is sound").count(), 2);
}

#[test]
fn a_new_exercise_gives_nothing_for_an_edited_start_or_a_jump_and_nor_does_its_pack() {
    let (desk, row) = (Desk::new(), "12 ".repeat(15) + "\n");
    let goal = format!("wizard 3 9 east\n{}12 2 2 2 {}", row.repeat(9), "12 ".repeat(11));
    desk.write("field.scene", row.repeat(10)).write("goal.scene", &goal);
    for (id, task, points) in [("wall", WALL, 4), ("walk", "step 3", 3)] {
        let solution = format!("scene \"field\"\n{task}");
        desk.write("a.bal", &solution).baltik(&["new", "a.bal", id]).succeeds();
        desk.write("class/edited/a.bal", desk.read(&format!("{id}/starter.bal")))
            .write("class/edited/field.scene", &goal)
            .write("class/jumps/a.bal", "scene \"field\"\njump 3, 9")
            .write("class/left over/a.bal", "scene \"goal\"")
            .write("class/right/a.bal", format!("print \"Press a key\"\nwait_key\n{solution}"));
        desk.baltik(&["pack", id, &format!("{id}-pack")]).succeeds();
        for exercise in [id.to_owned(), format!("{id}-pack")] {
            let rows = rows(&desk, &exercise, "class");
            assert_eq!(Vec::from_iter(rows.iter().map(|row| &row["points"])), [0, 0, 0, points]);
        }
    }
    assert!(desk.read("walk/statement.md").contains("Do not use `jump`"));
}

#[test]
fn a_new_drawing_is_marked_as_a_teacher_would() {
    let triangle = |side: &str| format!("t = new_turtle\nrepeat 3\n{side}\nturn t, 120\nend");
    let desk = Desk::new();
    desk.write("a.bal", triangle("forward t, 100")).baltik(&["new", "a.bal", "task"]).succeeds();
    desk.write("class/a.bal", triangle("forward t, 50\nforward t, 50"))
        .write("class/b.bal", triangle("repeat 10\nforward t, 10\nend"))
        .write("class/c.bal", triangle("forward t, 90"))
        .write("class/d.bal", "repeat 1\nfilled_rectangle 0, 0, 585, 290\nend");
    let wanted = ["a 4 passed", "b 4 passed", "c 0 failed", "d 0 failed"];
    assert_eq!(brief(&rows(&desk, "task", "class")), wanted);
}

#[test]
fn stored_exercises_and_packs_see_through_a_ready_scene_and_a_rule_kept_for_show() {
    let (desk, bricks) = (Desk::new(), "conjure 2\nstep\n".repeat(4));
    let goal = format!(
        "wizard 4 9 east\n{}1 2 2 2 2 {}",
        ("1 ".repeat(15) + "\n").repeat(9),
        "1 ".repeat(10)
    );
    desk.write("class/a/a.bal", "scene \"g\"\nrepeat 2\nend")
        .write("class/a/g.scene", goal)
        .write("class/b.bal", format!("{bricks}repeat 2\nleft\nend\nh\nhelper h\nend"))
        .write("class/c.bal", "speed 0\nrepeat 4\nh\nend\nhelper h\nconjure 2\nstep\nend");
    for stored in ["exercise/fence", "pack/fence", "pack-with-conduct/posts"] {
        let exercise = in_project("tests/formats").join(stored);
        desk.baltik(&["check", exercise.to_str().unwrap()]).succeeds();
        let rows = rows(&desk, exercise.to_str().unwrap(), "class");
        assert_eq!(Vec::from_iter(rows.iter().map(|row| &row["points"])), [0, 3, 4], "{stored}");
    }
}

#[test]
fn check_names_the_part_that_a_cheat_passes_though_the_exercise_can_still_be_packed() {
    let desk = classroom();
    desk.write("wall/exercise.toml", "[[part]]\ntitle = 'Red line'\ncheck = 'check.bal'")
        .write("wall/solution.bal", "line 0, 9, 99, 9, red")
        .write("wall/check.bal", "play_on\nexpect pixel(50, 9) = red, \"No line.\"");
    desk.baltik(&["check", "wall"]).fails(1, &["Red line", "flooded"]);
    desk.baltik(&["pack", "wall", "out"]).succeeds();
}

#[test]
fn the_largest_stage_is_marked_in_little_memory_however_often_it_waits() {
    let desk = Desk::capped(650);
    let dots = "repeat forever\ndot random(0, 4000), random(0, 4000), red\nwait_key\nend";
    desk.write("class/a.bal", format!("screen 4096, 4096\n{dots}"));
    assert_eq!(brief(&rows(&desk, "forest", "class")), ["a 0 failed"]);
}

/// Makes an exercise of the first program, and gives the points of the others. `|` ends a line.
fn points_in_a_new_exercise(solution: &str, attempts: &[&str]) -> Vec<u64> {
    let desk = Desk::new();
    desk.write("a.bal", solution.replace('|', "\n")).baltik(&["new", "a.bal", "task"]).succeeds();
    for (name, attempt) in ('a'..).zip(attempts) {
        desk.write(&format!("class/{name}.bal"), attempt.replace('|', "\n"));
    }
    rows(&desk, "task", "class").iter().map(|row| row["points"].as_u64().unwrap()).collect()
}

#[test]
fn a_new_exercise_asks_for_results_and_not_for_the_teachers_prompts() {
    let hi = "write \"Hi\", 100, 100";
    let attempts = [hi, "write \"Hi\", 100, 100, black", "print \"Press a key\""];
    let solution = format!("print \"Press a key\"|wait_key|{hi}");
    assert_eq!(points_in_a_new_exercise(&solution, &attempts), [3, 0, 0]);

    let attempts = ["n = ask_number(\"Well?\")|write n * 2, 9, 9", "n = ask_number(\"Number?\")"];
    let solution = "n = ask_number(\"Number?\")|write n * 2, 9, 9";
    assert_eq!(points_in_a_new_exercise(solution, &attempts), [3, 0]);

    let asking = "print \"Zadej číslo\"|a = ask_number()|print \"Další:\"|b = ask_number()";
    let attempts = [
        "print \"First?\"|a = ask_number()|print \"One more\"|b = ask_number()|print a + b",
        "print ask_number(\"A\") + ask_number(\"B\")",
        "a = ask_number()|print a|b = ask_number()|print a + b",
        &format!("{asking}|print a - b"),
    ];
    assert_eq!(points_in_a_new_exercise(&format!("{asking}|print a + b"), &attempts), [3, 3, 0, 0]);

    let attempts = ["print 5|print \"Pressure is high\"|wait_key", "print 5"];
    assert_eq!(points_in_a_new_exercise(attempts[0], &attempts), [3, 0]);

    let attempts = ["print \"Hello\"|print ask()", "print ask()"];
    assert_eq!(points_in_a_new_exercise(attempts[0], &attempts), [3, 0]);
}

#[test]
fn a_new_exercise_tries_each_branch_and_both_sides_of_a_limit() {
    let choosing = |test: &str| format!("n = ask()|if {test}|print \"A\"|else|print \"B\"|end");
    for [right, same, wrong] in [
        ["n >= 18", "n > 17", "n > 18"],
        ["n mod 2 = 0", "n mod 2 <> 1", "n = 50"],
        ["n < 0", "0 > n", "n <= 0"],
        ["n = \"yes\"", "\"yes\" = n", "n = \"no\""],
    ] {
        let attempts = [&choosing(same), &choosing(wrong), "n = ask()|print \"B\""];
        assert_eq!(points_in_a_new_exercise(&choosing(right), &attempts), [3, 0, 0], "{right}");
    }
}

#[test]
fn a_new_exercise_leaves_no_walk_and_no_sprite_unjudged() {
    let attempts = ["step 4|print \"Home\"", "print \"Home\""];
    assert_eq!(points_in_a_new_exercise(attempts[0], &attempts), [6, 3]);
    let desk = Desk::new();
    desk.write("a.bal", "sprite 1, 2, 90, 90\nprint 5").baltik(&["new", "a.bal"]).succeeds();
    let manifest = desk.read("a/exercise.toml");
    assert!(manifest.contains("manual = true") && manifest.contains("\"printed\""), "{manifest}");
}
