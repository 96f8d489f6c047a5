//! The launcher and the player.

use crate::classroom::Exercise;
use crate::core::locale::Language;
use crate::core::run::{Run, Status};
use crate::project::debug::tests::setup;
use crate::studio::robot::Robot;
use crate::studio::{Origin, Route, Start};
use crate::system::fake::Computer;
use crate::ui::Key;

const WALL: &str = "speed 8
count = 0
helper brick(kind)
    conjure kind
    count += 1
end
repeat 3
    brick 2
    step
end";

pub(super) fn play(source: &str, start: Start) -> Robot {
    play_on(&Computer::new(), source, start)
}

pub(super) fn play_on(pc: &Computer, source: &str, start: Start) -> Robot {
    pc.start(
        Route::Play(Box::new(setup(source)), Origin::File(pc.at("wall.bal")), start),
        Language::English,
    )
}

fn player(source: &str, paused: bool) -> Robot {
    play(source, Start { paused, ..Start::default() })
}

fn run(robot: &mut Robot) -> Run {
    robot.session().run().clone()
}

/// Where a pixel of the usual stage is in the window.
fn on_stage(robot: &Robot, (x, y): (i32, i32)) -> (i32, i32) {
    let stage = robot.find("debug-stage");
    (stage.x + (2 * x + 1) * stage.width / 1170, stage.y + (2 * y + 1) * stage.height / 580)
}

#[test]
fn every_exercise_opens_from_the_launcher_in_every_language_with_no_text_cut() {
    let pc = &Computer::new();
    for language in Language::ALL {
        let mut robot = pc.launcher(Language::English);
        robot.click(language.own_name()).wait(60).look("launcher");
        for exercise in Exercise::built_in().iter().filter(|exercise| exercise.topic().is_none()) {
            robot.scroll_to(&exercise.id).click(&exercise.id).wait(6).look(&exercise.id);
            assert!(
                run(&mut robot).frame() > 0
                    && robot.app.title().contains(&exercise.title(language))
            );
            robot.click("ui-back");
        }
        assert!(robot.sees(&language.say("launcher-course")) && !robot.app.is_closed());
    }
}

#[test]
fn the_buttons_step_by_frame_and_by_statement_both_ways() {
    let mut robot = player(WALL, true);
    assert!(robot.wait(6).sees("frame 0 of 0") && robot.sees("line 1"));
    for line in [2, 7, 8, 4, 5] {
        assert!(robot.click("debug-statement-on").wait(12).sees(&format!("line {line}")));
    }
    assert!(robot.sees("kind =") && robot.sees("count =") && robot.sees("brick, called on line 8"));
    robot.look("paused");
    assert!(robot.press_with_shift(Key::Function(7)).sees("line 4"));
    robot.click("debug-frame-on").press(Key::Function(6)).wait(6);
    assert_eq!(run(&mut robot).frame(), 2);
    robot.click("debug-frame-back");
    assert_eq!(run(&mut robot).frame(), 1);
}

#[test]
fn the_picture_stays_at_the_end_and_restart_begins_again() {
    let mut robot = player(WALL, false);
    assert!(robot.wait(60).sees("Finished"));
    let ended = run(&mut robot);
    assert_eq!(run(robot.wait(30)).state(), ended.state());
    robot.click("debug-restart");
    assert_eq!((run(&mut robot).frame(), run(&mut robot).status()), (1, Status::Running));
}

#[test]
fn speed_changes_how_many_frames_a_second_has() {
    let mut robot = player("wait 100 s", true);
    robot
        .click("debug-slower")
        .click("debug-slower")
        .click("debug-play")
        .wait(39)
        .click("debug-pause");
    assert_eq!(run(&mut robot).frame(), 10);
    robot
        .press(Key::Function(4))
        .press(Key::Function(4))
        .press(Key::Function(4))
        .press(Key::Function(5));
    assert_eq!(run(&mut robot).frame(), 12);
}

#[test]
fn the_program_gets_every_key_that_it_can_name_and_the_mouse_in_its_own_pixels() {
    let mut robot = player("repeat forever\nprint wait_key, click_x, click_y\nend", false);
    robot.size = (1920, 1080);
    robot
        .wait(1)
        .type_text("ř p\n")
        .press(Key::Escape)
        .press(Key::Tab)
        .press(Key::Left)
        .press(Key::Backspace);
    robot.click_at(on_stage(&robot, (120, 45)));
    let printed = run(&mut robot)
        .stage()
        .console
        .printed(0)
        .map(|line| line.replace(" 0 0", ""))
        .collect::<Vec<_>>();
    assert_eq!(
        printed,
        ["ř", "space", "p", "enter", "escape", "tab", "left", "backspace", "click 120 45"]
    );
}

#[test]
fn the_timeline_scrubs_and_a_cell_leads_to_its_statement() {
    let mut robot = player(WALL, false);
    let end = run(robot.wait(60)).frame();
    let timeline = robot.find("debug-timeline");
    robot.drag((timeline.right() - 5, timeline.centre().1), timeline.centre());
    assert!(run(&mut robot).frame().abs_diff(end / 2) <= 1);
    let cell = on_stage(&robot, (90, 270));
    robot.click("debug-play").wait(60).click("debug-grid").point_at(cell);
    assert!(robot.sees("Column 2, row 9") && robot.sees("item 2"));
    robot.look("grid").click_at(cell);
    assert!(robot.sees("line 4") && run(&mut robot).stage().wizard.cell.x() == 1);
}

#[test]
fn a_click_in_the_gutter_sets_a_breakpoint() {
    let mut robot = player(WALL, true);
    let number = robot.find("9");
    robot.click_at(number.centre()).click("debug-play").wait(30);
    assert!(robot.sees("Paused") && robot.sees("line 9"));
}

#[test]
fn endless_recursion_ends_in_a_message_and_an_endless_loop_can_be_paused() {
    let mut robot = player("helper again\nagain\nend\nagain", false);
    assert!(robot.wait(6).sees("Error on line 2") && robot.sees("10000 deep"));
    robot.look("error");
    let mut robot = player("repeat forever\nend", false);
    assert!(robot.wait(6).sees("Running") && robot.click("debug-pause").sees("Paused"));
}

#[test]
fn a_replay_pauses_at_its_end_and_another_move_in_its_past_plays_on() {
    let start = Start {
        input: crate::core::run::Recording::parse("3 key a\n9 end").unwrap(),
        ..Start::default()
    };
    let mut robot = play("repeat forever\nprint wait_key\nend", start);
    assert!(robot.wait(30).sees("frame 9 of 9") && robot.sees("Paused"));
    assert!(robot.type_text("b").sees("next frame"));
    robot.click("debug-frame-back").type_text("c");
    assert!(
        robot.sees("Waiting") && run(&mut robot).stage().console.printed(0).last() == Some("c")
    );
}
