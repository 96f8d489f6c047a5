//! Each way of judging a part, on exercises made for the purpose.

use std::sync::Arc;

use super::desk::{CELLS, WALL, assert_marks, bundle, examiner, exercise};
use crate::classroom::marking::Condition;
use crate::core::bank::Cell;
use crate::core::judging::JudgedRun;
use crate::core::locale::{Language, Message};
use crate::core::run::Recording;
use crate::project::debug::Playback;

#[test]
fn no_speed_wait_or_last_key_changes_the_marks() {
    let examiner = examiner(CELLS, WALL, &[]);
    for (before, after) in [
        ("speed 0", ""),
        ("speed 1", "wait_key"),
        ("speed infinite", "wait_key\nclear"),
        ("wait 1000000 s\nwait_key", "repeat forever\nwait_key\nend"),
    ] {
        assert_eq!(
            assert_marks(&examiner, &format!("{before}\n{WALL}\n{after}"), &["ok"]).condition,
            Condition::Ran
        );
    }
}

#[test]
fn a_broken_crashing_or_endless_program_is_told_apart_and_earns_nothing() {
    let examiner = examiner(CELLS, WALL, &[]);
    for (after, reason, condition) in [
        ("conjur 2", "line 5", Condition::Broken),
        ("x = 0\nprint 1 / x", "error on line 6", Condition::Crashed),
        ("x = 0\nwhile x < 1\nx -= 1\nend", "does not end", Condition::Endless),
        ("speed 1\nx = 0\nwhile x < 1\nleft\nend", "does not end", Condition::Endless),
        ("wait 1000000000000000 s", "does not end", Condition::Endless),
    ] {
        assert_eq!(
            assert_marks(&examiner, &format!("{WALL}\n{after}"), &[reason]).condition,
            condition
        );
    }
}

#[test]
fn the_limit_is_a_million_units_or_twenty_times_the_models_work() {
    let busy = |passes: u32| format!("repeat {passes}\nend\n{WALL}");
    for (model, passing, failing) in [(0, 990_000, 1_110_000), (100_000, 1_990_000, 2_110_000)] {
        let examiner = examiner(CELLS, &busy(model), &[]);
        assert_marks(&examiner, &busy(passing), &["ok"]);
        assert_marks(&examiner, &busy(failing), &["does not end"]);
    }
}

#[test]
fn each_aspect_has_its_own_reason_and_the_first_wrong_cell_is_marked() {
    let aspects = ["cells", "pixels", "position", "wizard", "printed", "texts"]
        .map(|aspect| format!("[[part]]\ncompare = '{aspect}'\n"));
    let examiner = examiner(&aspects.concat(), &format!("{WALL}\nprint 1, 2"), &[]);
    let marks = assert_marks(
        &examiner,
        "conjure 2\nstep 3\nleft\nprint 1, 3",
        &[
            "column 2, row 9 is empty",
            "differs at the point",
            "ok",
            "face east",
            "“1 2”, but it is “1 3”",
            "“1 2” is not",
        ],
    );
    assert_eq!(marks.evidence.unwrap().cell, Cell::new(2, 9));
}

#[test]
fn printed_truths_and_directions_are_right_in_any_language() {
    let examiner = examiner("[[part]]\ncompare = 'printed'", "print [1 < 2], facing", &[]);
    assert_marks(&examiner, "vypiš [1 < 2], směr", &["ok"]);
    assert_marks(&examiner, "vypiš [1 > 2], směr", &["nepravda"]);
}

#[test]
fn parts_may_look_at_an_area_at_some_items_or_at_one_checkpoint() {
    let manifest = format!(
        "{CELLS}\narea = [0, 0, 2, 2]\n{CELLS}\nitems = [12]\n{CELLS}\nat = 1\n{CELLS}\nat = 'checkpoints'"
    );
    let examiner = examiner(&manifest, "put 2, 0, 0\nwait_key\nput 12, 5, 5\nwait_key", &[]);
    assert_marks(&examiner, "put 2, 0, 0\nwait_key\nput 12, 5, 5", &["ok"; 4]);
    assert_marks(
        &examiner,
        "put 2, 0, 0",
        &["ok", "column 5, row 5", "ok", "never comes to stop 2"],
    );
    assert_marks(
        &examiner,
        "put 12, 5, 5\nput 3, 0, 0",
        &["column 0, row 0", "ok", "At stop 1", "At stop 1"],
    );
}

#[test]
fn a_program_is_tried_in_every_world_and_its_failing_run_replays() {
    let manifest = "[[world]]\nstart = 'world.bal'\nseeds = [1, 2, 3, 4]\nanswers = 7\n[[part]]\ncompare = ['position', 'printed']";
    let walk = "print ask_number * 2\nwhile ahead <> 2\nstep\nend";
    let examiner = examiner(manifest, walk, &[("world.bal", "put 2, random(3, 14), 9")]);
    assert_marks(&examiner, walk, &["ok"]);
    let first = examiner.expected[0].checkpoints[0].wizard.0.x();
    let guess = format!("print 14\nstep {first}");
    let evidence = assert_marks(&examiner, &guess, &["should stand"]).evidence.unwrap();
    assert!(evidence.case > 0);
    let case = &examiner.cases[evidence.case];
    let run = case.setup(bundle(&guess), Language::English).unwrap().start(case.seed);
    assert_eq!(
        Playback::new(run, &evidence.recording, None).finish().stage().compose(true),
        evidence.picture
    );
}

#[test]
fn rules_count_only_for_a_working_program_and_a_manual_part_never_does() {
    let manifest = format!(
        "{CELLS}\n[[part]]\nmax_statements = 3\n[[part]]\nuses = ['recursion']\navoids = 'polož'\n[[part]]\nmanual = true\npoints = 9"
    );
    let examiner = examiner(&manifest, WALL, &[]);
    assert_marks(&examiner, "", &["empty", "what is above", "what is above", "manual"]);
    assert_marks(&examiner, &format!("// why\n\n{WALL}"), &["ok", "ok", "calls itself", "manual"]);
    let recursive = "helper row(x)\nif x > 0\nput 2, x, 9\nrow x - 1\nend\nend\nrow 3";
    assert_eq!(
        assert_marks(&examiner, recursive, &["ok", "Commands: 5; allowed: 3", "“put”", "manual"])
            .points(&examiner.manifest),
        1
    );
    assert_marks(
        &examiner,
        &format!("helper unused\nunused\nend\n{WALL}"),
        &["ok", "too long", "calls itself", "manual"],
    );
}

#[test]
fn a_check_plays_the_program_sends_it_keys_and_gives_its_own_reasons() {
    let check = "const PART = \"\"\nplay 1 s\nsend_key \"right\"\nplay 2 s\nexpect wizard_x = 1, \"He stays.\", 1, 9
        if PART = \"b\"\nwhile not contains(seen_texts, \"1\")\nplay\nend\nend";
    let manifest =
        "[[part]]\nid = 'a'\ncheck = 'check.bal'\n[[part]]\nid = 'b'\ncheck = 'check.bal'";
    let examiner = examiner(
        manifest,
        "repeat forever\nwait_key\nstep\nprint wizard_x\nend",
        &[("check.bal", check)],
    );
    assert_marks(
        &examiner,
        "repeat forever\nif key_down(\"right\")\nstep\nwrite 1, 0, 0\nend\nend",
        &["ok", "ok"],
    );
    assert_marks(&examiner, "wait_key\nstep", &["ok", "never did"]);
    let marks = assert_marks(&examiner, "wait_key", &["He stays.", "He stays."]);
    assert_eq!(marks.evidence.unwrap().cell, Cell::new(1, 9));
}

#[test]
fn leaping_over_idle_frames_and_stopping_at_each_action_give_the_run_that_playing_does() {
    let source = "sprite 1, 3031, 0, 0\nanimate 1, 3031, 6, 700\nrepeat 6\nspeed random(0, 9)\nstep 2\nconjure 8\nleft\nsay time, 300
        glide 1, random(0, 500), 50, random(0, 3000)\nwait random(0, 900)\nprint sprite_x(1), next_key\nx = list(2000000)\nwait_sprite\nend";
    let (setup, input) = (
        crate::project::debug::tests::setup(source),
        Recording::parse("100 key a\n700 key b").unwrap(),
    );
    let outline = Arc::new(bundle(source).script(&[]).outline());
    for seed in 0..12 {
        let mut judged = JudgedRun::new(setup.start(seed), &input, u64::MAX);
        if seed % 2 == 1 {
            judged = JudgedRun::witnessed(setup.start(seed), outline.clone(), &["loop"], u64::MAX);
            judged.begin(0, &input, &[]);
            (0..20).for_each(|_| judged.advance_to_action());
        }
        judged.settle(u64::MAX);
        let played = Playback::new(
            setup.start(seed),
            &Recording { events: judged.events, ..Recording::default() },
            None,
        )
        .finish();
        assert_eq!(
            (played.picture(), played.frame(), played.work()),
            (judged.run.picture(), judged.run.frame(), judged.run.work())
        );
    }
}

#[test]
fn what_is_wrong_with_an_exercise_is_named() {
    for (manifest, solution, cause) in [
        ("[[part]]\ncompare = cells", WALL, "line 2"),
        ("[[part]]\ncompar = 'cells'", WALL, "“compar” means nothing"),
        ("[[part]]\npoints = 1", WALL, "checks nothing"),
        ("[[part]]\ncompare = 'cells'\nworlds = [2]", WALL, "number 1: “worlds”"),
        ("[[part]]\ncompare = 'cells'\nat = 2", WALL, "checkpoint"),
        ("[[part]]\ncheck = 'none.bal'", WALL, "none.bal"),
        ("[[world]]\nstart = 'none.scene'\n[[part]]\ncompare = 'cells'", WALL, "no scene"),
        ("format = 2", WALL, "newer"),
        ("[[part]]\ncompare = „cells“\nmax_statements = 1", WALL, "solution fails"),
        (CELLS, "step", "starter already passes"),
        (CELLS, "fail \"why\"", "why"),
    ] {
        let problems = exercise(manifest, solution, &[]).1.problems(Language::English);
        assert!(
            problems
                .iter()
                .any(|problem: &Message| problem.text(Language::English).contains(cause)),
            "{manifest}: {problems:?}"
        );
    }
}

#[test]
fn a_check_sees_everything_on_the_screen_and_sends_every_kind_of_input() {
    let program = "speed 8\ncostume 10001\nhide\nsprite 1, 2, 100, 50\nwrite 5, 8, 16, red\nbeep
        print ask(\"?\")\nwait_key\nprint click_x, mouse_y, key_down(\"a\")\nwait_key\nwait_key\nprint key_down(\"a\")";
    let seen = [
        "is_waiting and not has_ended and play_time = 0",
        "seen_speed = 8 and seen_costume = 10001 and not is_seen and heard_sounds = 1",
        "seen_sprites = [[2, 100, 50]] and seen_colour(100, 50) <> pixel(100, 50)",
        "seen_labels = [[\"5\", 8, 16, 8, 16, red]]",
    ];
    let seen = seen.map(|condition| format!("expect {condition}, \"unseen\"\n")).concat();
    let check = format!(
        "play_on\n{seen}send_text \"žu\"\nsend_key \"enter\"\nsend_click 7, 0\nsend_move 0, 9\nsend_down \"a\"\nplay
        send_up \"a\"\nplay\nsend_key \"b\"\nplay_on\nexpect has_ended and seen_prints = [\"žu\", \"7 9 true\", \"false\"], seen_prints"
    );
    assert_marks(
        &examiner("[[part]]\ncheck = 'check.bal'", program, &[("check.bal", &check)]),
        program,
        &["ok"],
    );
}
