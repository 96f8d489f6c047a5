//! How long a frame takes with the most sprites that there may be, moved and tested by many tasks.

use std::time::{Duration, Instant};

use crate::core::locale::Language;
use crate::core::run::Run;
use crate::core::stage::FRAMES_PER_SECOND;
use crate::project::{Bundle, Setup};

/// Each of 200 tasks moves ten sprites and asks of each whether it touches the ship.
const GAME: &str = "hide
ship = new_sprite(spaceship, 290, 150)
hits = 0
moves = 0
aliens = []
repeat 200
    flock = []
    repeat 10
        if length(aliens) < 1999
            one = new_sprite(pick([alien, asteroid, laser]), random(20, 565), random(20, 270))
            append flock, one
            append aliens, one
        end
    end
    start fly(flock, random(0, 359))
end
helper fly(own, angle)
    repeat forever
        angle += 2
        for each in own
            move each, 2, angle
            moves += 1
            if touching(each, ship)
                hits += 1
            end
        end
        next_frame
    end
end
when touching ship, aliens
    hits += 1
end";

const FRAMES: i64 = 600;

pub(super) fn run() {
    let bundle = Bundle { source: GAME.to_owned(), ..Bundle::default() };
    let Ok(setup) = Setup::of_script(bundle, &[], Language::English) else {
        unreachable!("the game has no mistakes")
    };
    let (mut run, frame_time) = (setup.start(1), Duration::from_secs(1) / FRAMES_PER_SECOND as u32);
    (0..10).for_each(|_| run.advance(&[]));
    let moves = |run: &Run| run.state()["variables"]["moves"].as_i64().unwrap_or(0);
    let before = moves(&run);
    let mut shares = Vec::from_iter((0..FRAMES).map(|_| {
        let began = Instant::now();
        run.advance(&[]);
        let computed = began.elapsed();
        std::hint::black_box(run.picture());
        [began.elapsed(), computed].map(|time| time.div_duration_f64(frame_time))
    }));
    assert_eq!(moves(&run) - before, 1999 * FRAMES, "every sprite moves in every frame");
    shares.sort_by(|one, other| one[0].total_cmp(&other[0]));
    let ([median, script], [slow, _]) = (shares[shares.len() / 2], shares[shares.len() * 99 / 100]);
    println!(
        "2,000 sprites, 200 tasks and tests for touching, with the picture (aim: 0.5 of a frame's time)"
    );
    println!(
        "  median {median:.2}, of which the script {script:.2}; 99 in 100 frames within {slow:.2}"
    );
}
