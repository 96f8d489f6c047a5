//! An opening, a speed and an endless last loop cost nothing, and are never blamed.

use super::desk::{CELLS, WALL, assert_marks, built_in, examiner};
use crate::classroom::marking::Condition;

const OPENINGS: [&str; 5] = [
    "print \"Press a key\"\nwait_key",
    "say \"Hello\"\nwrite \"Press 1 key\", 0, 0\nwait_key\nforget_keys",
    "print \"Press a key\"\nany = wait_key",
    "while next_key = nothing\nend",
    "greet\nhelper greet\nprint \"Hello\"\nwait_key\nprint \"Ready?\"\nwait_key\nend",
];

const CLOSINGS: [&str; 7] = [
    "repeat forever\nend",
    "while true\nwait 1 s\nend",
    "repeat forever\nwait_key\nend",
    "while not key_down(\"escape\")\nend",
    "print \"Press a key to end\"\nwait_key",
    "x = 1\nwhile x > 0\nwait 1 s\nend",
    "speed 9\nrepeat forever\nleft\nright\nend",
];

#[test]
fn an_opening_costs_nothing_in_the_lessons_that_read_keys_or_run_by_themselves() {
    for (id, parts) in [("picnic", 2), ("maze", 3), ("rocket", 3), ("orchard", 2)] {
        let (examiner, solution) = built_in(id);
        for opening in OPENINGS {
            assert_marks(&examiner, &format!("{opening}\n{solution}"), &vec!["ok"; parts]);
        }
    }
}

#[test]
fn neither_end_of_a_program_changes_what_it_has_built_printed_or_shown_at_its_stops() {
    let manifest = format!("{CELLS}\nat = 'checkpoints'\n[[part]]\ncompare = 'printed'");
    let solution = format!("{WALL}\nwait_key\nconjure 3\nprint 7");
    let examiner = examiner(&manifest, &solution, &[]);
    let opened = OPENINGS.map(|opening| format!("{opening}\n{solution}"));
    for source in opened.into_iter().chain(CLOSINGS.map(|end| format!("{solution}\n{end}"))) {
        assert_eq!(assert_marks(&examiner, &source, &["ok"; 2]).condition, Condition::Ran);
    }
}

#[test]
fn a_wrong_program_is_blamed_for_what_is_wrong_with_it() {
    let (picnic, solution) = built_in("picnic");
    let wrong = solution.replace("2 * children", "children");
    assert_marks(&picnic, &format!("{}\n{wrong}", OPENINGS[0]), &["ok", "should have strawberry"]);
    let examiner = examiner(CELLS, WALL, &[]);
    assert_marks(&examiner, "conjure 2\nrepeat forever\nend", &["column 2, row 9 is empty"]);
    assert_marks(
        &examiner,
        "repeat forever\nconjure 2\nstep\nend",
        &["column 4, row 9 should be empty"],
    );
    let trapped = format!("repeat forever\nend\n{WALL}");
    let marks = assert_marks(&examiner, &trapped, &["stopped on line 1"]);
    assert_eq!(marks.condition, Condition::Endless);
}

#[test]
fn an_opening_is_no_place_for_a_second_guess() {
    let manifest = "[[world]]\nanswers = 1\n[[world]]\nanswers = 2\n[[part]]\ncompare = 'printed'";
    let examiner = examiner(manifest, "print [\"even\", \"odd\"][ask_number mod 2]", &[]);
    assert_marks(&examiner, "print \"odd\"\nwait_key\nprint \"even\"", &["should be “even”"]);
    let untouched = super::desk::examiner(&format!("{CELLS}\narea = [0, 0, 2, 2]"), WALL, &[]);
    assert_marks(&untouched, "wait_key\nput 2, 0, 0", &["should be empty"]);
}

#[test]
fn a_drawing_that_is_made_again_and_again_is_judged_when_it_is_whole() {
    let drawing = "t = new_turtle\nrepeat 3\nforward t, 100\nturn t, 120\nend";
    let examiner = examiner("[[part]]\ncompare = 'pixels'", drawing, &[]);
    for before in ["", "clear"] {
        assert_marks(&examiner, &format!("repeat forever\n{before}\n{drawing}\nend"), &["ok"]);
    }
}

#[test]
fn they_make_no_program_longer_and_are_no_loop() {
    let manifest = format!("{CELLS}\n[[part]]\nmax_statements = 2\navoids = 'loop'");
    let examiner = examiner(&manifest, "conjure 2\nstep", &[]);
    for closing in &CLOSINGS[..5] {
        let source = format!("{}\nspeed 8\nconjure 2\nstep\n{closing}", OPENINGS[0]);
        assert_marks(&examiner, &source, &["ok"; 2]);
    }
    let helper = "helper intro\nprint \"Press a key\"\nwait_key\nend";
    assert_marks(&examiner, &format!("{helper}\nintro\nconjure 2\nstep"), &["ok"; 2]);
    assert_marks(&examiner, "conjure 2\nstep\nrepeat forever\nbeep\nwait 1 s\nend", &["ok"; 2]);
    assert_marks(&examiner, "wait_key\nleft\nright\nconjure 2\nwait_key", &["ok", "Commands: 3"]);
    let working = "repeat forever\nif time > 0\nput 2, 1, 9\nend\nend";
    assert_marks(&examiner, working, &["ok", "do not use a loop"]);
}

#[test]
fn no_speed_eats_an_answer_or_a_key_or_runs_out_of_time() {
    let asking = "step\nstep ask_number\nwait_key\nstep ask_number";
    let led = "repeat forever\nif wait_key = \"a\"\nstep\nend\nend";
    let input = [("keys.input", "5 key a\n10 key a\n15 key a\n200 end")];
    for (world, solution) in [("answers = [2, 3]", asking), ("input = 'keys.input'", led)] {
        let examiner = examiner(
            &format!("[[world]]\n{world}\n[[part]]\ncompare = 'position'"),
            solution,
            &input,
        );
        for speed in ["0", "1", "infinite"] {
            assert_marks(&examiner, &format!("speed {speed}\n{solution}"), &["ok"]);
        }
    }
}

#[test]
fn a_check_may_take_a_closing_for_the_end_or_for_going_on() {
    let check = "const PART = \"\"\nplay 5 s\nexpect has_ended = (PART = \"1\"), \"Wrong end.\"";
    let parts = "[[part]]\ncheck = 'check.bal'\n".repeat(2);
    let examiner = examiner(&parts, "wait_key", &[("check.bal", check)]);
    assert_marks(&examiner, "step", &["ok", "Wrong end."]);
    let (orchard, solution) = built_in("orchard");
    assert_marks(&orchard, &format!("{solution}print \"Press 1 key\"\nwait_key"), &["ok"; 2]);
    for closing in &CLOSINGS[..3] {
        assert_marks(&examiner, &format!("step\n{closing}"), &["ok"; 2]);
    }
}
