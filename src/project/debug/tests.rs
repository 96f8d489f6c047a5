//! Sessions driven as the debugger's buttons drive them.

use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::{Playback, Session, Step};
use crate::core::bank::Cell;
use crate::core::locale::Language;
use crate::core::run::{Event, Key, Recording, Status};
use crate::core::source::FileId;
use crate::project::{Bundle, Setup};

const HOUSE: &str = "speed 7
helper wall(width)
    repeat width
        conjure 2
        step
    end
end
wall 2
put 12, 5, 5
wall 1
print \"done\"";

const GAME: &str = "hide
repeat forever
    key = next_key
    if key <> nothing
        print key
    end
    if key_down(\"left\")
        put random(2, 60), random(0, 14), random(0, 9)
    end
    dot mouse_x, mouse_y
end";

pub(crate) fn setup(source: &str) -> Setup {
    let bundle = Bundle { file: "test.bal".into(), source: source.into(), ..Bundle::default() };
    Setup::of_script(bundle, &[], Language::English).unwrap()
}

fn session(source: &str) -> Session {
    Session::new(&crate::system::fake::system(), setup(source), 7, &Recording::default())
}

fn play(session: &mut Session, frames: u64) {
    session.play();
    session.work(frames, Duration::MAX);
}

/// The line that the session rests on once `act` has taken its course.
fn line_after(session: &mut Session, act: impl FnOnce(&mut Session)) -> Option<usize> {
    act(session);
    session.work(10_000, Duration::MAX);
    session.line()
}

fn lines(session: &mut Session, count: usize, act: fn(&mut Session)) -> Vec<usize> {
    (0..count).filter_map(|_| line_after(session, act)).collect()
}

#[test]
fn stepping_back_retraces_stepping_forward() {
    let mut session = session(HOUSE);
    assert_eq!(session.line(), Some(1));
    let forward = lines(&mut session, 10, |session| session.step(Step::Into));
    assert_eq!(forward, [8, 3, 4, 5, 3, 4, 5, 3, 9, 10]);
    assert_eq!(
        lines(&mut session, 10, |session| session.step_back(Step::Into)),
        [9, 3, 5, 4, 3, 5, 4, 3, 8, 1]
    );
    assert_eq!(session.run().stage().wizard.cell.x(), 0);
}

#[test]
fn over_passes_a_helper_and_out_leaves_it_in_both_directions() {
    let mut session = session(HOUSE);
    assert_eq!(lines(&mut session, 4, |session| session.step(Step::Over)), [8, 9, 10, 11]);
    assert_eq!(lines(&mut session, 3, |session| session.step_back(Step::Over)), [10, 9, 8]);
    assert_eq!(lines(&mut session, 3, |session| session.step(Step::Into)), [3, 4, 5]);
    assert_eq!(session.run().calls(session.task().unwrap().id)[0].0, "wall");
    assert_eq!(line_after(&mut session, |session| session.step_back(Step::Out)), Some(8));
    lines(&mut session, 2, |session| session.step(Step::Into));
    assert_eq!(line_after(&mut session, |session| session.step(Step::Out)), Some(9));
}

#[test]
fn a_breakpoint_pauses_before_its_line_each_time() {
    let mut session = session(HOUSE);
    session.breakpoints.entry(FileId::MAIN).or_default().insert(5);
    for x in 0..3 {
        assert_eq!(line_after(&mut session, Session::play), Some(5));
        assert_eq!(session.run().stage().wizard.cell.x(), x);
    }
    assert_eq!(line_after(&mut session, Session::play), None);
    assert_eq!(session.run().status(), Status::Finished);
}

#[test]
fn a_cell_leads_to_the_statement_that_last_changed_it() {
    let mut session = session(HOUSE);
    for (x, y, line, wizard_x) in [(5, 5, Some(9), 2), (2, 9, Some(4), 1), (9, 9, None, 3)] {
        line_after(&mut session, Session::play);
        let cell = Cell::new(x, y).unwrap();
        assert_eq!(line_after(&mut session, |session| session.find_change(cell)), line);
        assert_eq!(session.run().stage().wizard.cell.x(), wizard_x);
        assert_eq!(session.unchanged_cell.is_some(), line.is_none());
    }
}

#[test]
fn any_frame_of_a_live_game_comes_back_exactly_and_its_recording_replays() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut session = session(GAME);
    let mut states = vec![session.run().state()];
    for _ in 0..150 {
        let (x, y) = (random.random_range(0..585), random.random_range(0..290));
        let events = [
            Event::Down(Key::Left),
            Event::Up(Key::Left),
            Event::Move(x, y),
            Event::Press(x, y),
            Event::Release(x, y),
        ];
        session.input(events[random.random_range(0..events.len())].clone());
        play(&mut session, 1);
        states.push(session.run().state());
    }
    for _ in 0..40 {
        let frame = random.random_range(0..=150);
        line_after(&mut session, |session| session.seek(frame));
        assert_eq!(session.run().state(), states[frame as usize]);
    }
    let recording = Recording::parse(&session.recording().to_string()).unwrap();
    assert_eq!(Playback::new(setup(GAME).start(7), &recording, None).finish().state(), states[150]);
}

#[test]
fn from_an_earlier_frame_the_game_goes_on_with_other_input_and_no_stuck_key() {
    let mut session = session(GAME);
    session.input(Event::Down(Key::Left));
    play(&mut session, 10);
    session.input(Event::Up(Key::Left));
    Event::typing("a").for_each(|event| session.input(event));
    play(&mut session, 10);
    line_after(&mut session, |session| session.seek(5));
    session.input(Event::Move(3, 3));
    assert!(session.is_in_past());
    Event::typing("b").for_each(|event| session.input(event));
    play(&mut session, 3);
    assert_eq!(session.length(), 8);
    assert_eq!(session.run().stage().console.printed(0).collect::<Vec<_>>(), ["left", "b"]);
    assert!(!session.run().input().is_down(Key::Left));
}

#[test]
fn an_endless_loop_hands_control_back_and_can_be_paused() {
    let mut session = session("n = 0\nrepeat forever\nn += 1\nend");
    session.play();
    session.work(u64::MAX, Duration::ZERO);
    assert!(session.is_playing() && session.run().frame() < 10);
    assert!(
        line_after(&mut session, |session| session.step(Step::Into)).is_some()
            && !session.is_playing()
    );
}

#[test]
fn the_unshifted_number_row_gives_the_digits_that_a_program_names_but_a_question_gets_letters() {
    let source = "print wait_key = \"2\", key_down(\"2\")\nprint ask, key_down(\"2\")
print wait_key, wait_key, wait_key, wait_key\nkeys = [\"1\", \"3\", \"4\", \"č\"]";
    let (setup, printed) = (setup(source), ["true true", "ěš false", "1 3 č ž"]);
    let mut session =
        Session::new(&crate::system::fake::system(), setup.clone(), 0, &Recording::default());
    play(&mut session, 1);
    session.input(Event::Down(Key::Letter('ě')));
    play(&mut session, 2);
    assert!(session.holds(Key::Letter('ě')));
    session.input(Event::Up(Key::Letter('ě')));
    for event in Event::typing("ěš").chain(Event::tap(Key::Enter)).chain(Event::typing("+ščž"))
    {
        session.input(event);
        play(&mut session, 1);
    }
    let replayed = |input: &Recording| Playback::new(setup.start(0), input, None).finish();
    for run in [session.run(), &replayed(&session.recording())] {
        assert_eq!(Vec::from_iter(run.stage().console.printed(0)), printed);
    }
    let stored = replayed(&Recording::parse("2 key ě").unwrap());
    assert_eq!(Vec::from_iter(stored.stage().console.printed(0)), ["false false"]);
}

const ACTORS: &str = "hide
ball = new_sprite(2, 100, 100)
helper roll(own, pace)
    repeat 40
        shift own, pace, random(-1, 1)
        next_frame
    end
end
start roll(ball, 3)
start roll(new_sprite(12, 260, 100), -2)
when key \"a\"
    remember \"presses\", recall(\"presses\", 0) + 1
    broadcast_and_wait \"hop\"
    print recall(\"presses\")
end
when message \"hop\"
    step
end
when touching_edge(ball) or touched(ball) <> nothing
    sound \"hit\"
end
wait until sprite_x(ball) > 200
print \"far\"";

#[test]
fn with_tasks_running_stepping_and_rewinding_give_the_same_frames() {
    for seed in 0..4 {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut session = session(ACTORS);
        let mut states = vec![session.run().state()];
        for _ in 0..70 {
            if random.random_bool(0.1) {
                Event::typing("a").for_each(|event| session.input(event));
            }
            play(&mut session, 1);
            states.push(session.run().state());
        }
        assert!(session.run().stage().console.printed(0).any(|line| line == "far"));
        for _ in 0..30 {
            line_after(&mut session, |session| session.seek(random.random_range(0..60)));
            assert_eq!(session.run().state(), states[session.run().frame() as usize]);
            for _ in 0..random.random_range(0..5) {
                let tasks = session.run().tasks();
                session.followed = tasks.get(random.random_range(0..4)).map(|task| task.id);
                let act = [Session::step, Session::step_back][random.random_range(0..2)];
                line_after(&mut session, |session| act(session, Step::Into));
            }
            line_after(&mut session, Session::step_frame);
            if let Some(state) = states.get(session.run().frame() as usize) {
                assert_eq!(session.run().state(), *state, "seed {seed}");
            }
        }
    }
}

#[test]
fn one_task_is_stepped_forwards_and_backwards_while_the_others_go_on() {
    let mut session = session(ACTORS);
    play(&mut session, 3);
    line_after(&mut session, Session::pause);
    let second = session.run().tasks()[2].id;
    session.followed = Some(second);
    assert_eq!(lines(&mut session, 6, |session| session.step(Step::Into)), [4, 5, 6, 4, 5, 6]);
    assert_eq!(session.task().map(|task| task.id), Some(second));
    assert_eq!(lines(&mut session, 4, |session| session.step_back(Step::Into)), [5, 4, 6, 5]);
    assert_eq!(session.task().map(|task| task.id), Some(second));
}
