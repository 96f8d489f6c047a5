//! A check sees every action, at any speed.

use super::desk::{assert_marks, built_in, examiner};
use crate::classroom::Examiner;

const SPEEDS: [&str; 5] = ["0", "5", "8", "9", "infinite"];

fn checked_by(check: &str, solution: &str) -> Examiner {
    examiner("allows = 'jump'\n[[part]]\ncheck = 'check.bal'", solution, &[("check.bal", check)])
}

#[test]
fn play_stops_at_each_step_turn_and_spell() {
    let check =
        "seen = [[0, east, 1]]\nwhile not has_ended\nplay\nnow = [wizard_x, facing, item(3, 8)]
        if now <> seen[length(seen) - 1]\nappend seen, now\nend\nend\nfail text(seen)";
    let (program, wanted) = (
        "step 3\nleft\nconjure 2\nerase\nleft\nstep 2",
        "[[0, east, 1], [1, east, 1], [2, east, 1], [3, east, 1], [3, north, 1], [3, north, 2], \
         [3, north, 1], [3, west, 1], [2, west, 1], [1, west, 1]]",
    );
    let examiner = checked_by(check, program);
    for speed in SPEEDS {
        assert_marks(&examiner, &format!("speed {speed}\n{program}"), &[wanted]);
    }
}

#[test]
fn the_answer_to_a_key_is_seen_whole_unless_that_would_hide_a_step() {
    let check = "play\nsend_key \"a\"\nplay\nexpect wizard_x = 1 and item(0, 0) = 2, wizard_x + \" so far\"";
    let answer = |steps| {
        format!("speed 9\nrepeat forever\nwait_key\nface east\nstep {steps}\nput 2, 0, 0\nend")
    };
    let examiner = checked_by(check, &answer(1));
    assert_marks(&examiner, &answer(1), &["ok"]);
    assert_marks(&examiner, &answer(5), &["1 so far"]);
}

#[test]
fn the_actions_are_listed_once_each_and_in_their_order() {
    let program = "step 2\nleft\nconjure 2\njump 5, 5\nput 3, 0, 0\nput 3, 0, 0\nclear";
    let check = "play_on\nseen = seen_actions\nexpect seen_actions = [], \"Twice.\"
        expect seen = [[\"step\", 1, 9, east], [\"step\", 2, 9, east], [\"turn\", 2, 9, north], \
        [\"conjure\", 2, 8, 2], [\"jump\", 5, 5, north], [\"put\", 0, 0, 3], [\"scene\", 5, 5, north]], seen";
    let examiner = checked_by(check, program);
    for speed in SPEEDS {
        assert_marks(&examiner, &format!("speed {speed}\n{program}"), &["ok"]);
    }
    assert_marks(&examiner, "speed 9\nrepeat 100001\nleft\nend", &["too many to check"]);
}

#[test]
fn the_drawing_is_what_has_been_painted_over_the_scene() {
    let check = "play_on\nexpect seen_drawing = [[3, 4, red], [4, 4, red]], length(seen_drawing)";
    let program = "dot 9, 9\nshow_bank 1\nline 3, 4, 4, 4, red";
    assert_marks(&checked_by(check, program), program, &["ok"]);
}

#[test]
fn barrels_catches_a_count_that_is_off_by_one() {
    let (examiner, solution) = built_in("barrels");
    for (shown, reason) in [
        ("collected + 1", "It begins at 0"),
        ("collected + sign(collected)", "go up by one"),
        ("collected + collected div 15", "go up by one"),
        ("max(0, collected - 1)", "go up by one"),
        ("min(collected, 21)", "go up by one"),
    ] {
        let source = solution.replace("pad(collected, 2)", &format!("pad({shown}, 2)"));
        assert_marks(&examiner, &source, &["ok", reason, "ok"]);
    }
    let short = solution.replace("while collected < BARRELS", "while collected < 21");
    assert_marks(&examiner, &short, &["ok", "go on until all 22", "go on until all 22"]);
    let early = solution.replace("collected = 0", "collected = 1");
    assert_marks(&examiner, &early, &["ok", "It begins at 0", "until all 22"]);
}
