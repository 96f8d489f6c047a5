//! A program's requests under both drivers.

use std::time::Duration;

use super::tests::setup;
use super::{Playback, Session};
use crate::core::run::{Event, Recording, Run, Status};
use crate::system::fake::{system, with_threads};

/// The engine makes a move for each key, and the key is printed with it.
const GAME: &str = "board = list(9, list(9, 0))
repeat forever
    key = wait_key
    move = engine_move(board, 4)
    board[move[0]][move[1]] = 2
    print key, move
end";

fn session(input: &str) -> Session {
    let mut session = Session::new(&system(), setup(GAME), 3, &Recording::parse(input).unwrap());
    session.play();
    session
}

fn headless(input: &str) -> Run {
    Playback::new(setup(GAME).start(3), &Recording::parse(input).unwrap(), None).finish()
}

fn printed(run: &Run) -> Vec<&str> {
    run.stage().console.printed(0).collect()
}

fn press(session: &mut Session, keys: &str) {
    Event::typing(keys).for_each(|event| session.input(event));
}

/// A live session that has asked the engine and has not looked at its answer.
fn thinking() -> Session {
    let mut session = session("");
    press(&mut session, "a");
    session.step_frame();
    assert!(session.run().request().is_some());
    session
}

fn play_until_waiting(session: &mut Session) {
    session.play();
    while session.run().status() != Status::Waiting {
        session.work(1, Duration::MAX);
    }
}

#[test]
fn keys_typed_while_the_engine_thinks_are_kept_and_the_recording_replays() {
    let mut session = thinking();
    press(&mut session, "bc");
    play_until_waiting(&mut session);
    let keys: String = printed(session.run()).iter().map(|line| &line[..1]).collect();
    assert_eq!(keys, "abc");
    let recording = session.recording().to_string();
    assert_eq!(recording.matches(" answer ").count(), 3);
    assert_eq!(headless(&recording).state(), session.run().state());
}

#[test]
fn a_recorded_answer_is_waited_for_and_the_engine_is_not_asked() {
    let input = "1 key a\n30 answer a9\n40 end";
    let mut session = session(input);
    for frame in 1..=40 {
        session.work(1, Duration::MAX);
        assert!(!session.is_thinking());
        assert_eq!(session.run().request().is_some(), frame < 30);
    }
    assert_eq!(printed(session.run()), ["a [8, 0]"]);
    assert_eq!(headless(input).state(), session.run().state());
}

#[test]
fn a_file_with_no_answers_gives_the_same_frames_played_sought_and_headless() {
    let input = "2 key a\n3 key b\n9 key c\n10 end";
    let (mut played, mut sought) = (session(input), session(input));
    played.work(10, Duration::MAX);
    sought.seek(10);
    sought.work(0, Duration::MAX);
    assert_eq!(printed(played.run()).len(), 3);
    assert_eq!(played.run().state(), headless(input).state());
    assert_eq!(sought.recording(), played.recording());
}

#[test]
fn a_rewind_replays_the_answer_and_other_input_asks_anew() {
    let mut session = thinking();
    play_until_waiting(&mut session);
    let (state, recording) = (session.run().state(), session.recording());
    for is_taken_over in [false, true] {
        session.seek(1);
        session.work(0, Duration::MAX);
        if is_taken_over {
            press(&mut session, "b");
            play_until_waiting(&mut session);
            assert_eq!(printed(session.run()).len(), 2);
            continue;
        }
        while session.is_in_past() {
            session.step_frame();
            assert!(!session.is_thinking());
        }
        assert_eq!((&session.run().state(), &session.recording()), (&state, &recording));
    }
}

#[test]
fn frames_go_on_during_a_search_which_a_rewind_drops() {
    let source = "board = list(20, list(20, 0))\nboard[3][5] = 2\nboard[9][9] = 1\nprint engine_move(board, 5)";
    let mut session = Session::new(&with_threads(), setup(source), 0, &Recording::default());
    session.play();
    session.work(3, Duration::MAX);
    assert!(session.run().frame() == 3 && session.is_thinking());
    session.seek(0);
    session.work(0, Duration::MAX);
    assert!(!session.is_thinking());
}

#[test]
fn a_recording_that_ends_while_the_engine_thinks_replays_with_no_answer() {
    assert!(thinking().recording().to_string().ends_with("1 end thinking\n"));
    let input = "1 key a\n20 end thinking";
    let mut session = session(input);
    session.work(20, Duration::MAX);
    assert!(printed(session.run()).is_empty());
    assert_eq!(headless(input).state(), session.run().state());
    play_until_waiting(&mut session);
    assert_eq!(printed(session.run()).len(), 1);
}
