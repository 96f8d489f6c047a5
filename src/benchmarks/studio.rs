//! How long the studio takes to make a frame of 1920 x 1080 with a program of 2,000 lines.

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use crate::core::locale::{Language, Message};
use crate::desktop::{disk, host};
use crate::studio::{App, Front, Route};
use crate::system::{Location, System};
use crate::ui::{Event, Key};

const SIZE: (i32, i32) = (1920, 1080);
const FRAME: Duration = Duration::from_nanos(16_666_667);
const FRAMES: usize = 300;

fn tap(key: Key) -> Vec<Event> {
    vec![Event::Down { key, repeat: false }, Event::Up(key)]
}

/// Times frames that each get the `events` of their number.
fn measure(name: &str, app: &mut App, events: impl Fn(usize) -> Vec<Event>) {
    let mut pictures = BTreeSet::new();
    let time = |frame| {
        let (events, began) = (events(frame), Instant::now());
        app.frame(&events, SIZE, FRAME);
        let time = began.elapsed();
        pictures.insert(app.picture().hash());
        time
    };
    let mut times: Vec<_> = (0..FRAMES).map(time).collect();
    assert!(pictures.len() > 1, "{name} changed nothing");
    times.sort();
    let [median, slow] = [FRAMES / 2, FRAMES * 95 / 100].map(|place| times[place]);
    let [of_median, of_slow] = [median, slow].map(|time| time.div_duration_f64(FRAME));
    println!("  {name:18} {median:8.2?}, {of_median:.2} of a frame; 95% are under {of_slow:.2}");
}

fn measure_all(home: &Location) -> Result<(), Message> {
    let system =
        System { documents: home.clone(), shelters: vec![home.join("own")], ..host::system() };
    let file = home.join("long.bal");
    file.create(include_str!("../../benches/long.bal").repeat(100).as_bytes())?;
    let app = &mut App::new(system, Route::File(file.clone()), Language::English)?;
    let send = |app: &mut App, events: &[Event]| _ = app.frame(events, SIZE, FRAME);
    send(app, &[Event::Move(700, 500)]);
    for view in ["icons", "text"] {
        let wheel = |frame| vec![Event::Wheel(if frame < FRAMES / 2 { 1 } else { -1 })];
        measure(&format!("{view}, scrolling"), app, wheel);
        send(app, &tap(Key::Control('r')));
        measure(&format!("{view}, running"), app, |_| Vec::new());
        send(app, &tap(Key::Function(11)));
        measure("large stage", app, |_| Vec::new());
        // Going to the other view and back gives the editor the keys.
        (0..2).for_each(|_| send(app, &tap(Key::Control('t'))));
        let edits = match view {
            "icons" => [Key::Delete, Key::Control('z')],
            _ => [Key::Typed('1'), Key::Backspace],
        };
        let before = file.read()?;
        send(app, &[tap(edits[0]), tap(Key::Control('s')), tap(edits[1])].concat());
        assert!(file.read()? != before, "{view} was not edited");
        measure(&format!("{view}, editing"), app, |frame| tap(edits[frame % 2]));
        // Here the frames that get the whole program and its preview after an edit are timed too.
        let with_rests = |frame: usize| {
            std::thread::sleep(FRAME / 2);
            if frame.is_multiple_of(5) { tap(edits[frame / 5 % 2]) } else { Vec::new() }
        };
        measure("with rests", app, with_rests);
        send(app, &tap(Key::Control('t')));
    }
    Ok(())
}

pub(super) fn run() {
    println!("The studio's frame, of 0.25 allowed: the median of {FRAMES}");
    let home = disk::at(std::env::temp_dir()).join(format!("baltik-studio-{}", std::process::id()));
    measure_all(&home).unwrap_or_else(|problem| println!("  {}", problem.text(Language::English)));
    _ = home.remove_all();
}
