//! Ready scenes, repainted banks, wipes and jumps earn nothing, unless they are the task.

use super::desk::{
    CELLS, WALL, assert_marks, assert_project, beside, built_in, bundle, examiner, scene,
};
use crate::classroom::{Examiner, Exercise};
use crate::core::bank::{Assets, Cell, Facing, Grid, Scene};
use crate::core::locale::Language;
use crate::project::debug::Playback;

const FIELD_AND_WALL: &str = "scene \"field\"\nrepeat 3\nconjure 2\nstep\nend";
const WALL_CHECK: &str = "play_on\nexpect item(1, 9) = 2 and item(3, 9) = 2, \"No wall.\"";

fn walled(ground: i64) -> Scene {
    scene(ground, &[(1, 2), (2, 2), (3, 2)])
}

#[test]
fn the_goal_as_a_scene_earns_nothing_in_the_first_nine_lessons() {
    let lessons = Exercise::built_in().into_iter().filter(|exercise| exercise.topic().is_some());
    for exercise in lessons.take(9) {
        let (examiner, solution) = built_in(&exercise.id);
        let setup = examiner.cases[0].setup(examiner.furnish(bundle(&solution)), Language::English);
        let end = Playback::new(setup.unwrap().start(0), &Default::default(), None).finish();
        let mut goal = Scene::of_cells(Grid::USUAL, |cell| end.stage().item(cell));
        goal.wizard = Some(end.stage().wizard.pose());
        for name in ["g", "start", "deep/down"] {
            let marks = examiner.mark(beside(&format!("scene \"{name}\""), name, goal.clone()));
            assert_eq!(marks.points(&examiner.manifest), 0, "{} {name}", exercise.id);
        }
    }
}

#[test]
fn a_scene_does_nothing_whatever_its_name_and_the_reason_says_so() {
    let (field, goal) = (scene(12, &[]).to_string(), walled(12).to_string());
    let examiner =
        examiner(CELLS, FIELD_AND_WALL, &[("field.scene", &field), ("goal.scene", &goal)]);
    for (source, name) in [
        ("scene \"field\"", "field"),
        ("scene \"field\"\nscene \"a/b\"", "a/b"),
        ("classic\nscene \"g\" + 1", "g1"),
        ("scene \"goal\"", "unused"),
    ] {
        assert_project(&examiner, beside(source, name, walled(12)), &["does not count here"]);
    }
    let copy = beside(&FIELD_AND_WALL.replace("field", "copy"), "copy", scene(12, &[]));
    assert_project(&examiner, copy, &["ok"]);
    assert_project(&examiner, beside(FIELD_AND_WALL, "field", walled(3)), &["ok"]);
    let titled = format!("scene \"title\"\nwait_key\n{FIELD_AND_WALL}");
    assert_project(&examiner, beside(&titled, "title", scene(3, &[])), &["ok"]);
}

#[test]
fn the_evidence_replays_without_the_scene_that_was_set_aside() {
    let (examiner, cheat) = (examiner(CELLS, WALL, &[]), beside("scene \"g\"", "g", walled(1)));
    let evidence = assert_project(&examiner, cheat.clone(), &["“g”"]).evidence.unwrap();
    let run = examiner.setup_of(cheat, &evidence, Language::English).unwrap().start(0);
    assert_eq!(Playback::new(run, &evidence.recording, None).finish().picture(), evidence.picture);
}

#[test]
fn a_scene_counts_where_making_it_is_the_task() {
    let own = || beside("scene \"mine\"", "mine", scene(3, &[(1, 2), (2, 2), (3, 2)]));
    let part = format!("{CELLS}\nitems = [2]");
    let castle = walled(12).to_string();
    assert_project(
        &examiner(&part, "scene \"castle\"", &[("castle.scene", &castle)]),
        own(),
        &["ok"],
    );
    assert_project(&examiner(&format!("{part}\nallows = 'scene'"), WALL, &[]), own(), &["ok"]);
    assert_project(&examiner(&format!("allows = 'scene'\n{part}"), WALL, &[]), own(), &["ok"]);
    assert_project(&examiner(&part, WALL, &[]), own(), &["does not count"]);
}

#[test]
fn a_checked_game_may_set_its_own_stage_but_not_bring_the_result_in_it() {
    let field = scene(12, &[]).to_string();
    let files = [("field.scene", &*field), ("check.bal", WALL_CHECK)];
    let examiner = examiner("[[part]]\ncheck = 'check.bal'", FIELD_AND_WALL, &files);
    let elsewhere = FIELD_AND_WALL.replace("field", "mine");
    assert_project(&examiner, beside(&elsewhere, "mine", scene(3, &[])), &["ok"]);
    assert_project(&examiner, beside("scene \"mine\"", "mine", walled(3)), &["has it all ready"]);
    for name in ["field", "copy"] {
        let nearly = beside(&format!("scene \"{name}\"\nconjure 2"), name, scene(12, &[(3, 2)]));
        assert_project(&examiner, nearly, &["does not count"]);
    }
}

#[test]
fn a_bank_that_repaints_an_item_draws_nothing() {
    let repainted = |source: &str, number| {
        let mut bundle = bundle(source);
        bundle.assets.set_bank(number, Assets::built_in(21).unwrap().clone());
        bundle
    };
    let (pixels, solution) = ("[[part]]\ncompare = 'pixels'", "show_bank 21\nstep");
    let strict = examiner(pixels, solution, &[]);
    for (source, number) in [("show_bank 50", 50), ("show_bank 0", 0)] {
        assert_project(&strict, repainted(source, number), &["own bank"]);
    }
    let drawn = examiner(pixels, "draw 21011, 50, 50", &[]);
    assert_project(&drawn, repainted("draw 50011, 50, 50", 50), &["own bank"]);
    let open = examiner(&format!("{pixels}\nallows = 'bank'"), solution, &[]);
    assert_project(&open, repainted("show_bank 50", 50), &["ok"]);
    assert_project(&examiner(CELLS, WALL, &[]), repainted(WALL, 0), &["ok"]);
}

#[test]
fn wiping_the_stage_erases_nothing_for_the_pupil() {
    let manifest = format!("[[world]]\nstart = 'world.bal'\n{CELLS}\nitems = [2]");
    let world = [("world.bal", "put 2, 1, 9\nput 12, 5, 5")];
    let erasing = examiner(&manifest, "erase", &world);
    for wipe in ["clear", "show_bank 1", "screen 585, 290"] {
        assert_marks(&erasing, wipe, &["replaces the whole stage"]);
    }
    assert_marks(&erasing, "clear\nerase", &["ok"]);
    assert_marks(&examiner(&manifest, "clear", &world), "clear", &["ok"]);
}

#[test]
fn a_jump_or_a_scene_takes_him_nowhere_where_the_solution_walks() {
    let check = [("check.bal", "play_on\nexpect wizard_x = 4, \"Not there.\"")];
    let parts = "[[part]]\ncompare = 'position'\n[[part]]\ncheck = 'check.bal'";
    let walking: Examiner = examiner(parts, "step 4", &check);
    assert_marks(&walking, "step\njump 4, 9", &["line 2 has “jump”"; 2]);
    assert_marks(&walking, "step 3\njump 4, 9", &["has to walk", "ok"]);
    let mut there = scene(1, &[]);
    there.wizard = Cell::new(4, 9).map(|cell| (cell, Facing::East));
    assert_project(&walking, beside("scene \"g\"", "g", there), &["does not count"; 2]);
    for open in [
        examiner(&format!("allows = 'jump'\n{parts}"), "step 4", &check),
        examiner(parts, "jump 4, 9", &check),
    ] {
        assert_marks(&open, "jump 4, 9", &["ok"; 2]);
    }
}
