//! A lesson as a child does it alone, and a program that shows itself as it is built.

use crate::classroom::Exercise;
use crate::core::canvas::{Canvas, Colour};
use crate::core::locale::Language;
use crate::studio::robot::Robot;
use crate::studio::{Front, Route};
use crate::system::fake::Computer;
use crate::ui::Key;

const EN: Language = Language::English;

fn lesson_in(id: &str, work: Option<&str>, language: Language) -> Robot {
    let pc = Computer::new();
    work.inspect(|work| _ = pc.write(&format!("pupils/Eva/{id}/{id}.bal"), work));
    let mut robot = pc.open(Route::Lesson(Exercise::named(id).unwrap()), language);
    robot.sign_in("Eva").wait(2);
    robot
}

/// A teacher's exercise on the empty stage.
fn own_lesson(manifest: &str, files: &[(&str, &str)]) -> Robot {
    let pc = Computer::new();
    pc.write("../task/exercise.toml", manifest);
    files.iter().for_each(|(name, text)| _ = pc.write(&format!("../task/{name}"), text));
    let mut robot = pc.open(Route::Lesson(Exercise::at(&pc.at("../task")).unwrap()), EN);
    robot.sign_in("Eva").wait(2);
    robot
}

fn click_cell(robot: &mut Robot, x: i32, y: i32) {
    let stage = robot.find("workshop-stage");
    robot.click_at((
        stage.x + (2 * x + 1) * stage.width / 30,
        stage.y + (2 * y + 1) * stage.height / 20,
    ));
}

const WALL: &str = "repeat 3\n    conjure 2\n    step\nend\n";
const CELLS: &str = "palette = ['step', 'repeat']\n[[part]]\ncompare = 'cells'\n";
const STATEMENT: &str = "# Wall\n\nBuild [a wall](#1,9-3,9) of `tree` with `step`.\n\n## Hints\n\n- First.\n- Second.\n";

#[test]
fn the_task_has_pictures_and_marks_beside_the_stage_and_hints_come_one_at_a_time() {
    let mut robot = own_lesson(
        CELLS,
        &[
            ("solution.bal", WALL),
            ("statement.md", STATEMENT),
            ("starter.bal", "repeat 3\nend\nhelper rest\nwait 1 s\nend\n"),
        ],
    );
    for name in
        ["icon step", "picture 12", "place 0", "workshop-stage", "debug-on", "entry rest", "item 2"]
    {
        assert!(robot.shows(name), "{name}");
    }
    assert!(!robot.shows("entry left") && !robot.shows("item 3") && !robot.sees("First."));
    assert!(robot.click("lesson-hint").sees("First.") && !robot.sees("Second."));
    assert!(robot.click("lesson-hint").sees("Second.") && !robot.sees("First."));
    // The cursor stands in the empty loop.
    robot
        .clicks("item 2|icon step|lesson-check")
        .wait_for("Well done")
        .wait(30)
        .look("lesson-passed");
    assert!(robot.shows("stars 3") && robot.app.sound().cues.len() == 1);
    assert!(
        !robot.clicks("player-task|workshop-text").shows("icon step") && robot.shows("picture 12")
    );
}

#[test]
fn a_known_mistake_is_named() {
    for (id, work, advice) in [
        ("bridge", "repeat 9\nend\nconjure 1043\nstep\n", "is empty"),
        ("bridge", "repeat 8\nconjure 1043\nstep\nend\nstep\n", "larger by 1"),
        ("mushrooms", "repeat 13\nif ahead = 8\nerase\nend\nstep\nend\n", "black hole"),
        ("way-home", "step 4\nright\nstep 2\nright\nstep 2\nleft\nstep\n", "wrong way"),
        ("bridge", "conjure 1043\nconjure 1043\n", "same cell"),
        ("bridge", "helper piece\nconjure 1043\nstep\nend\n", "nobody calls"),
    ] {
        let mut robot = lesson_in(id, Some(work), EN);
        robot
            .click("lesson-check")
            .wait_for(advice)
            .look(&format!("advice-{}", advice.replace(' ', "-")));
    }
}

#[test]
fn one_button_goes_to_the_first_statement_that_went_wrong() {
    for (id, work, line) in [
        ("way-home", "step 4\nleft\nstep 2\nleft\nstep 2\nleft\nstep\n", 4),
        (
            "bridge",
            "repeat 4\nconjure 1043\nstep\nend\nconjure 2\nstep\nrepeat 4\nconjure 1043\nstep\nend\nstep\n",
            5,
        ),
    ] {
        let mut robot = lesson_in(id, Some(work), EN);
        robot
            .click("lesson-check")
            .wait_for("go wrong")
            .click("lesson-first-wrong")
            .wait(3)
            .look(&format!("first-wrong-{id}"));
        let run = robot.app.run().unwrap();
        assert!(run.is_mid_frame());
        assert_eq!(work[..run.position().unwrap()].matches('\n').count() + 1, line, "{id}");
    }
}

#[test]
fn a_program_to_mend_counts_its_changes() {
    let manifest = format!("kind = 'mend'\n{CELLS}[[part]]\nmax_changes = 1");
    let mut robot =
        own_lesson(&manifest, &[("solution.bal", WALL), ("starter.bal", &WALL.replace('3', "2"))]);
    assert!(robot.sees("Your changes: 0"));
    robot.clicks("entry step|item 2|lesson-check").wait_for("Not yet");
    robot.press(Key::Control('z')).press(Key::Control('z')).clicks("item 2|player-task");
    assert!(robot.sees("Your changes: 1"));
    robot.click("lesson-check").wait_for("Well done");
    robot.clicks("entry step|lesson-check").wait_for("Too much");
}

#[test]
fn a_prediction_is_marked_on_the_stage_before_the_program_may_run() {
    let manifest = "kind = 'predict'\n[[part]]\ncompare = ['cells', 'position']\n[[part]]\ncompare = 'printed'";
    let mut robot =
        own_lesson(manifest, &[("solution.bal", "repeat 2\nconjure 2\nstep\nend\nprint wizard_x")]);
    assert!(robot.click("workshop-run").sees("First mark") && robot.app.run().is_none());
    robot.press(Key::Escape);
    [1, 2, 3, 3].into_iter().for_each(|x| click_cell(&mut robot, x, 9));
    click_cell(robot.click("mark 100006"), 2, 9);
    robot.type_text("3").look("predict").click("lesson-check").wait_for("1/2");
    assert!(robot.wait(5).app.run().is_some_and(|run| run.frame() > 0));
    robot.press(Key::Backspace).type_text("2").click("lesson-check").wait_for("Well done");
}

#[test]
fn the_stage_follows_the_cursor_and_lights_what_an_icon_does() {
    let pc = Computer::new();
    let mut robot =
        pc.start(Route::File(pc.write("mine.bal", "conjure 2\nstep\nconjure 12\nstep\n")), EN);
    let whole = robot.wait(2).app.stage().unwrap();
    let earlier = robot.press(Key::Left).press(Key::Left).wait(2).app.stage().unwrap();
    let tree = |picture: &Canvas| picture.pixel(2 * 39 + 19, 9 * 29 + 10);
    assert!(tree(&earlier) == Some(Colour::BLACK) && tree(&whole) != tree(&earlier));
    assert!(robot.app.run().is_none() && !robot.shows("lit place"));
    let (icon, stage) = (robot.find("3: 12"), robot.find("workshop-stage"));
    let lit = robot.point_at(icon.centre()).wait(2).look("foresight").find("lit place");
    assert_eq!((lit.centre().0 - stage.x) * 15 / stage.width, 2);
}

#[test]
fn a_paused_game_goes_on_with_changed_code_from_the_same_frame() {
    let mut robot = super::workshop::workshop("score = 0\nwhen key\n    score += 1\nend", EN);
    robot
        .click("workshop-run")
        .wait(3)
        .press(Key::Typed('a'))
        .wait(3)
        .press(Key::Typed('a'))
        .wait(3)
        .press(Key::Function(5));
    let state = |robot: &Robot| {
        robot.app.run().map(|run| (run.frame(), run.state()["variables"]["score"].clone())).unwrap()
    };
    let (frame, score) = state(&robot);
    assert_eq!(score, 2);
    let line = robot.find("row 3");
    robot.click_at((line.right() - 40, line.centre().1)).type_text("0 +").wait(70);
    assert_eq!(state(&robot).0, frame, "half a line changes nothing");
    robot.press(Key::Backspace).wait(70);
    assert_eq!(state(&robot), (frame, 20.into()));
    robot.click("debug-play").wait(2).press(Key::Typed('a')).wait(2);
    assert_eq!(state(&robot).1, 30);
}

#[test]
fn the_course_is_a_map_with_her_stars_and_both_guides_open_in_every_language() {
    for language in Language::ALL {
        let pc = Computer::new();
        pc.write("pupils/Eva/progress.txt", "baltik progress 1\n3 3 way-home\n2 3 birthday\n");
        let mut robot = pc.signed_in("Eva", language);
        robot.click("launcher-course").wait(30).look("map");
        assert!(["stars 3", "stars 2", "stars 0"].iter().all(|stars| robot.shows(stars)));
        assert!(robot.click("guide-pupil").look("guide-pupil").sees("Balt"));
        robot.clicks("ui-back|launcher-teacher|guide-teacher").look("guide-teacher");
    }
}

#[test]
fn a_founding_exercise_is_only_played_and_an_example_can_be_looked_into() {
    let mut robot = Computer::new().signed_in("Eva", EN);
    robot.click("launcher-games").scroll_to("barrels").click("barrels").wait(3).look("game-bare");
    assert!(
        !robot.shows("debug-timeline")
            && !robot.shows("player-edit-copy")
            && robot.shows("player-solve")
    );
    assert!(
        !robot.press(Key::Function(11)).shows("player-program") && !robot.shows("debug-variables")
    );
    robot
        .click("ui-back")
        .scroll_to("snake")
        .click("snake")
        .click("player-inside")
        .wait(3)
        .look("game-inside");
    assert!(robot.shows("debug-timeline") && robot.click("player-edit-copy").shows("workshop-run"));
}

#[test]
fn no_english_id_or_folder_shows_in_a_czech_lesson() {
    let mut robot = lesson_in("way-home", Some("popojdi 1 +"), Language::Czech);
    let is_clean = |robot: &Robot| !["way-home", "pupils", ".bal"].iter().any(|id| robot.sees(id));
    let name = robot.find("storage-saved").centre();
    assert!(is_clean(robot.point_at(name).wait(60)));
    assert!(is_clean(robot.click("lesson-check").wait_for("Ještě ne")));
    assert!(is_clean(robot.click("lesson-hand-in")) && robot.sees("Eva - Cesta domů"));
}

#[test]
fn no_english_file_name_shows_in_a_czech_copy_of_a_game() {
    let mut robot = Computer::new().signed_in("Eva", Language::Czech);
    robot.click("launcher-games").click("platformer").click("player-edit-copy");
    for (maker, title) in
        [("makers-build", "úroveň"), ("makers-paint", "Banka 30"), ("makers-conjure", "čarování")]
    {
        assert!(robot.click(maker).shows(title), "{title}");
        assert!(![".scene", ".png", ".deeds"].iter().any(|ending| robot.sees(ending)));
        robot.click("ui-back");
    }
    let copy = Exercise::named("platformer").unwrap().solution_as_project(Language::Czech);
    assert_eq!(copy.unwrap().label.program, "Hurá do cíle.bal");
}
