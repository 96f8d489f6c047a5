//! How long a seek takes in a long live game, and how much its history weighs.

use std::time::{Duration, Instant};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::core::locale::Language;
use crate::core::run::{Event, Key, Recording};
use crate::core::stage::FRAMES_PER_SECOND;
use crate::project::debug::Session;
use crate::project::{Bundle, Setup};

/// Every frame repaints all 150 cells differently, over a moving sprite and a clock.
const GAME: &str = "hide
shift = 0
trail = []
repeat forever
    key = next_key
    if key <> nothing
        shift += 1
        append trail, time
    end
    for y from 0 to 9
        for x from 0 to 14
            put 1122, x, y
        end
    end
    repeat 30
        put random(2, 33), random(0, 14), random(0, 9)
    end
    sprite 1, 22002, shift mod 585, 100
    write time, 0, 0
end";

const SEEKS: usize = 1000;

pub(super) fn run() {
    let bundle = Bundle { source: GAME.to_owned(), ..Bundle::default() };
    let Ok(setup) = Setup::of_script(bundle, &[], Language::English) else {
        unreachable!("the game has no mistakes")
    };
    let mut session =
        Session::new(&crate::desktop::host::system(), setup, 1, &Recording::default());
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let frame_time = Duration::from_secs(1) / FRAMES_PER_SECOND as u32;
    println!("Rewinding a live game: {SEEKS} random seeks, each with its picture");
    for minutes in [10, 40] {
        session.wind_up();
        session.play();
        while session.length() < minutes * 60 * FRAMES_PER_SECOND {
            Event::tap(Key::Right).into_iter().for_each(|event| session.input(event));
            session.work(random.random_range(1..10), Duration::MAX);
        }
        let mut seek = || {
            let (frame, began) = (random.random_range(0..=session.length()), Instant::now());
            session.seek(frame);
            session.work(0, Duration::MAX);
            assert_eq!(session.run().frame(), frame);
            std::hint::black_box(session.run().picture());
            began.elapsed().div_duration_f64(frame_time)
        };
        let mut shares: Vec<f64> = (0..SEEKS).map(|_| seek()).collect();
        shares.sort_by(f64::total_cmp);
        let megabytes = session.history_bytes() as f64 / 1e6;
        println!(
            "  {minutes} minutes: median {:.2} and worst {:.2} of a frame's time; history {megabytes:.0} MB",
            shares[SEEKS / 2],
            shares[SEEKS - 1]
        );
    }
}
