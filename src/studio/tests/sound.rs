//! What is heard of a run, and the sign that stands for it.

use crate::core::canvas::Colour;
use crate::core::sound::{Note, ToneOrder};
use crate::studio::Front;
use crate::studio::Start;
use crate::studio::robot::Robot;
use crate::ui::Key;

const TUNE: &str = "wait 100\ntone 440, 500\ntone 261.6, 250\nbeep";
const NOTES: [Note; 3] =
    [Note { pitch: 440.0, seconds: 0.5 }, Note { pitch: 261.6, seconds: 0.25 }, Note::BEEP];

fn player(source: &str) -> Robot {
    super::player::play(source, Start::default())
}

/// The notes that start in so many frames.
fn listen(robot: &mut Robot, frames: u32) -> Vec<Note> {
    let sounds = (0..frames).map(|_| robot.send(&[]).app.sound().tone);
    sounds
        .filter_map(|sound| if let ToneOrder::Start(note) = sound { Some(note) } else { None })
        .collect()
}

#[test]
fn playing_is_heard_and_seeking_is_not() {
    let mut robot = player(TUNE);
    assert_eq!(listen(&mut robot, 55), NOTES);
    assert_eq!(robot.app.sound().tone, ToneOrder::Unchanged, "the last beep outlasts the program");
    for frame in [10, 0, u64::MAX, 0] {
        robot.session().seek(frame);
        assert_eq!(listen(&mut robot, 2), []);
    }
    robot.click("debug-faster").click("debug-play");
    assert_eq!(
        listen(&mut robot, 30),
        NOTES.map(|note| Note { seconds: note.seconds / 2.0, ..note })
    );
}

#[test]
fn pausing_stops_a_tone() {
    let mut robot = player(TUNE);
    assert_eq!(listen(&mut robot, 10), NOTES[..1]);
    assert_eq!(robot.app.sound().tone, ToneOrder::Unchanged);
    assert_eq!(robot.click("debug-pause").app.sound().tone, ToneOrder::Stop);
}

#[test]
fn muting_is_remembered_and_what_it_has_missed_is_not_made_up_for() {
    let pc = player(TUNE).click("ui-mute").look("muted").pc.clone();
    let mut robot = super::player::play_on(&pc, TUNE, Start::default());
    assert_eq!(listen(&mut robot, 10), []);
    assert_eq!(listen(robot.press(Key::Control('m')), 45), NOTES[1..]);
}

#[test]
fn the_sign_shows_for_a_second_at_any_speed() {
    let shows_sign = |robot: &Robot| {
        let stage = robot.find("debug-stage");
        let (x, y) = (stage.x + stage.width * 553 / 585, stage.y + stage.height * 270 / 290);
        robot.app.picture().pixel(x, y) == Some(Colour::YELLOW)
    };
    let mut robot = player("wait 1000\nbeep\nwait 60000");
    assert!(!shows_sign(&robot));
    (0..3).for_each(|_| _ = robot.press(Key::Function(4)));
    assert!(shows_sign(robot.wait(54)));
    assert!(!shows_sign(robot.wait(18)));
}
