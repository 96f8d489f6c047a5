//! The studio of a class's pupil, and of a teacher who looks at their work.

use super::visit::browser;
use crate::classroom::{Assigned, Bulletin, Sending};
use crate::core::locale::Language;
use crate::project::{Folder, Packed};
use crate::studio::robot::Robot;
use crate::system::Location;

fn bulletin() -> Bulletin {
    let today = Assigned { key: "way-home".to_owned(), is_today: true, ..Assigned::default() };
    Bulletin { exercises: vec![today], ..Bulletin::default() }
}

fn at_work() -> Robot {
    let mut robot = browser().0.launcher(Language::English);
    robot.app.join("Eva N.");
    robot.app.post(bulletin());
    assert!(
        robot.wait(6).sees("For today")
            && !robot.shows("launcher-teacher")
            && !robot.app.is_inside()
    );
    robot.click("way-home").click("entry step").click("entry step");
    robot
}

/// The one file with this ending anywhere beside the documents.
fn stored(robot: &Robot, start: &str, ending: &str) -> (String, Location) {
    let root = Folder(robot.pc.at("").with_path("/"));
    let path = root
        .paths(12)
        .into_iter()
        .find(|it| it.contains(start) && it.ends_with(ending) && !it.contains("/."))
        .unwrap();
    (path.clone(), root.0.join(&path))
}

#[test]
fn a_check_waits_in_the_outbox_and_the_teacher_can_open_it() {
    let mut robot = at_work();
    robot.click("lesson-check").wait_for("Not yet");
    let (path, zip) = stored(&robot, "outbox", ".zip");
    assert_eq!(
        Sending::of_path(&path[path.find("outbox").unwrap()..]),
        Some((Sending::Check, "way-home"))
    );
    assert!(Packed::read(&zip).unwrap().program().unwrap().source.contains("step\nstep"));
    assert!(robot.app.stage().is_some());
    robot.app.go_back();
    assert!(robot.wait(1).sees("For today") && robot.app.stage().is_none());

    let mut teacher = browser().0.launcher(Language::English);
    teacher.app.review(zip);
    assert!(teacher.wait_for("Not yet").shows("2: step") && !teacher.sees("Eva"));
}

#[test]
fn a_pause_takes_no_input_and_a_note_and_a_comment_show_once() {
    let mut robot = at_work();
    let step = robot.find("entry step");
    robot.app.post(Bulletin { is_paused: true, ..bulletin() });
    assert!(robot.click_at((step.x + 5, step.y + 5)).sees("Pause!"));
    robot.app.go_back();
    let mut noted = Bulletin { note: Some((1, "Five minutes left".to_owned())), ..bulletin() };
    robot.app.post(noted.clone());
    assert!(robot.wait(1).sees("Five minutes left"));
    noted.exercises[0].comment = "Mind the river".to_owned();
    robot.click("OK").app.post(noted);
    assert!(
        robot.wait(1).sees("Your teacher has written") && !robot.click("OK").sees("Five minutes")
    );
    assert!(robot.sees("Mind the river") && robot.shows("4: step") && !robot.shows("5: step"));
    assert_eq!(robot.click("class-raise-hand").app.shell.hand, Some(true));
}

#[test]
fn work_that_another_device_has_displaced_is_among_the_versions() {
    let mut robot = at_work();
    robot.app.save();
    let (path, program) = stored(&robot, "Baltik", ".bal");
    robot.app.go_back();
    robot.pc.write(&format!("/{path}"), "right\nright\nright");
    robot.app.set_aside(&[format!("/{path}")]);
    robot.pc.write(&format!("/{path}"), "left");
    assert!(robot.wait(1).sees("another device") && program.read_text().unwrap() == "left");
    robot.click("OK").click("way-home").click("workshop-menu").click("storage-versions");
    assert!(robot.wait(2).sees("right"));
}

#[test]
fn an_open_exercise_that_the_teacher_changes_opens_again_with_the_work() {
    let mut robot = at_work();
    for edition in [1, 2] {
        let mut changed = bulletin();
        changed.exercises[0].edition = Some(edition);
        robot.app.post(changed);
        assert_eq!(robot.wait(1).sees("has changed this exercise"), edition == 2);
    }
    assert!(robot.click("OK").shows("4: step"));
}
