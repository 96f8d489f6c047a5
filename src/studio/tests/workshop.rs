//! Writing, running, saving and restoring a program.

use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::core::bank::{Assets, ItemId};
use crate::core::locale::{Language, Message};
use crate::core::run::Recording;
use crate::studio::Route;
use crate::studio::robot::Robot;
use crate::system::fake::Computer;
use crate::ui::{Button, Event, Key};

pub(super) fn workshop(source: &str, language: Language) -> Robot {
    let pc = Computer::new();
    let mut robot = pc.start(Route::File(pc.write("mine.bal", source)), language);
    robot.click("workshop-text");
    robot
}

/// The pictures of the pupil's guide come from here.
#[test]
fn a_whole_lesson_with_the_mouse_alone() {
    for language in Language::ALL {
        let (mut robot, title) =
            (Computer::new().signed_in("Eva", language), language.say("project-word") + " 1");
        let name = &format!("pupils/Eva/projects/{title}/program.bal");
        robot.click("launcher-new").look("empty");
        // The house gets a window where its door should be.
        robot.clicks("item 2|entry step|item 3|entry step|item 2|entry step|entry step");
        robot.clicks("entry left|entry step|entry left|item 6|entry step|item 7|entry step|item 6|entry step|entry step");
        robot
            .click("workshop-run")
            .click("debug-faster")
            .click("debug-faster")
            .click("debug-faster")
            .wait(72);
        assert!(robot.sees(&language.say("debug-finished")));
        let stage = robot.find("debug-stage");
        robot
            .click_at((stage.x + stage.width * 5 / 30, stage.y + stage.height * 19 / 20))
            .wait(2)
            .look("rewound");
        let line = Message::new("debug-line").with("line", 3).text(language);
        assert!(robot.sees(&line) && robot.sees("debug-take-over"));
        let [window, door] = [3, 4].map(|item| {
            Assets::default().names(ItemId::known(item), language).next().unwrap().to_owned()
        });
        robot.click(&format!("3: {window}")).clicks("item 4").click("ui-back");
        assert!(
            robot.pc.text(name).lines().nth(2).unwrap().ends_with(&door),
            "{}",
            robot.pc.text(name)
        );

        robot.click(&format!("project {title}")).click("workshop-run");
        robot
            .click("debug-faster")
            .click("debug-faster")
            .click("debug-faster")
            .wait(72)
            .point_at((0, 0))
            .look("workshop");
        let stage = robot.find("debug-stage");
        assert!(
            robot
                .point_at((stage.x + stage.width * 5 / 30, stage.y + stage.height * 19 / 20))
                .sees(&door)
        );
        robot.click("workshop-text").look("as-text").click("workshop-icons");
    }
}

#[test]
fn closing_the_window_saves_the_last_key() {
    let mut robot = workshop("step", Language::English);
    robot.type_text("left\n").press(Key::Control('q'));
    assert_eq!(robot.pc.text("mine.bal"), "left\nstep");
}

#[test]
fn a_program_that_was_selected_and_typed_over_comes_back_from_its_versions() {
    let source = "repeat 3\n    conjure 2\n    step\nend\n";
    for language in Language::ALL {
        let mut robot = workshop(source, language);
        robot.press(Key::Control('a')).type_text("x").wait(60);
        assert_eq!(robot.pc.text("mine.bal"), "x");
        let mut robot = robot.pc.start(Route::File(robot.pc.at("mine.bal")), language);
        robot.click("workshop-menu").look("menu").click("storage-versions").look("versions");
        robot.click("storage-restore").wait(60);
        assert_eq!(robot.pc.text("mine.bal"), source);
    }
}

#[test]
fn renaming_refuses_a_taken_name() {
    for language in Language::ALL {
        let mut robot = workshop("step", language);
        robot.pc.write("Les.bal", "left");
        robot.click("workshop-menu").click("workshop-rename").type_text("les\n").look("rename");
        assert!(robot.sees(language.say("file-taken").split('.').next().unwrap()));
        robot.type_text(&format!(" {}\n", language.code()));
        assert_eq!(
            [robot.pc.text("Les.bal"), robot.pc.text(&format!("les {}.bal", language.code()))],
            ["left", "step"]
        );
        assert!(!robot.pc.at("mine.bal").exists());
    }
}

#[test]
fn run_leads_to_a_mistake_and_keys_go_to_the_program_only_while_it_runs() {
    for language in Language::ALL {
        let mut robot = workshop("\n\nprnt wait_key", language);
        robot.click("workshop-run").look("mistake");
        assert!(robot.sees("print"));
        robot
            .press(Key::Right)
            .press(Key::Right)
            .type_text("i")
            .press(Key::Escape)
            .press(Key::Function(5))
            .wait(6)
            .look("running");
        assert!(robot.sees(&language.say("debug-waiting")));
        assert!(robot.type_text("q").sees(&language.say("debug-finished")));
        robot
            .type_text("late keys")
            .click("workshop-text")
            .press(Key::End)
            .type_text(", 1")
            .wait(60);
        assert_eq!(robot.pc.text("mine.bal"), "\n\nprint wait_key, 1");
    }
}

#[test]
fn a_run_is_saved_as_a_recording_and_as_a_gif() {
    let mut robot = workshop("wait_key\nspeed 8\nstep", Language::English);
    robot.click("workshop-run").type_text("a").wait(12);
    for kind in ["export-recording", "export-gif"] {
        robot.click("export").click(kind).press(Key::Enter).wait_for("Saved").click("OK");
    }
    assert_eq!(Recording::parse(&robot.pc.text("mine.input")).unwrap().events.len(), 2);
    assert!(robot.pc.at("mine.gif").read().unwrap().starts_with(b"GIF89a"));
}

#[test]
fn a_file_that_cannot_be_saved_says_so_and_stays_whole() {
    let mut robot = workshop("step", Language::Czech);
    robot.pc.fill_up(&["/home/Documents"]);
    assert!(robot.type_text("x").wait(60).look("unsaved").sees("mine.bal"));
    assert!(robot.sees("schovaná") && robot.pc.text("mine.bal") == "step");
}

#[test]
fn random_clicks_and_keys_from_the_launcher_on_never_panic() {
    let keys = [
        Key::Enter,
        Key::Escape,
        Key::Down,
        Key::Right,
        Key::Delete,
        Key::Backspace,
        Key::Tab,
        Key::Typed('ř'),
        Key::Typed('3'),
    ];
    let shortcuts = [
        Key::Function(5),
        Key::Function(7),
        Key::Function(11),
        Key::Control('z'),
        Key::Control('t'),
        Key::Control('r'),
        Key::Function(12),
    ];
    let keys = [&keys[..], &shortcuts].concat();
    for seed in 0..6 {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut robot = Computer::new().signed_in("Eva", Language::ALL[seed as usize % 4]);
        robot.click(["launcher-new", "launcher-course"][seed as usize % 2]);
        for step in 0..250 {
            let landmarks = &robot.seen().landmarks;
            let somewhere = (
                random.random_range(-9..robot.size.0 + 9),
                random.random_range(-9..robot.size.1 + 9),
            );
            let (x, y) = landmarks
                .get(random.random_range(0..=landmarks.len() * 3 / 2))
                .map_or(somewhere, |(_, place)| place.centre());
            match random.random_range(0..10) {
                0 if step % 5 == 0 => {
                    robot.size = [
                        (1, 1),
                        (300, 200),
                        (360, 640),
                        (844, 340),
                        (810, 1010),
                        (960, 520),
                        (1350, 690),
                    ][random.random_range(0..7)];
                    robot.app.shell.is_touch = random.random();
                    robot.app.shell.knows_fingers = robot.app.shell.is_touch;
                }
                0 => {
                    _ = robot.send(&[
                        Event::Move(x, y),
                        Event::Wheel(1),
                        Event::Press(Button::Right),
                        Event::Release(Button::Right),
                    ])
                }
                1 => _ = robot.drag((x, y), somewhere),
                2..=4 => _ = robot.press(keys[random.random_range(0..keys.len())]),
                _ => _ = robot.click_at((x, y)),
            }
            robot.app.shell.time += Duration::from_millis(random.random_range(0..600));
        }
        robot.size = crate::studio::robot::SMALL_SCREEN;
        assert!(robot.wait(1).press(Key::Escape).press(Key::Escape).sees("ui-more"), "{seed}");
    }
}

#[test]
fn an_edit_of_a_large_program_in_icons_is_previewed_and_keeps_its_language() {
    // Only the first line tells Czech from Slovak, which the studio is in.
    let (pc, source) = (Computer::new(), "popojdi\n".to_owned() + &"čaruj 2\n".repeat(600));
    let file = pc.write("long.bal", &source);
    let mut robot = pc.start(Route::File(file.clone()), Language::Slovak);
    let stage = |robot: &mut Robot| robot.click("5: conjure").wait(30).app.stage().unwrap();
    let before = stage(&mut robot);
    robot.click("1: step").press(Key::Delete).wait(30).press(Key::Control('s'));
    assert_eq!(file.read_text().unwrap(), "jazyk cs\n".to_owned() + &"čaruj 2\n".repeat(600));
    assert_ne!(stage(&mut robot), before);
    robot.press(Key::Control('z')).wait(30).press(Key::Control('s'));
    assert_eq!((file.read_text().unwrap(), stage(&mut robot)), (source, before));
}
