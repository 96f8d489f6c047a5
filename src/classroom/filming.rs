//! Films each pupil's run for the report, where a part needs a person.

use super::gradebook::{Gradebook, Row};
use crate::core::judging::JudgedRun;
use crate::core::run::Recording;
use crate::core::stage::FRAMES_PER_SECOND;
use crate::project::Setup;
use crate::project::debug::Film;

/// In frames, and in the program's work.
const LONGEST_FILM: (u64, u64) = (30 * FRAMES_PER_SECOND, 5_000_000);

/// In bytes: one film, and all the films of a class together.
const LARGEST_FILMS: (usize, usize) = (1 << 20, 64 << 20);

/// Ten pictures a second show what a program does, at a third of the cost of a smooth film.
const FRAMES_APART: u64 = 6;

/// A film ends once its pictures have had this many pixels, which only a large screen comes to.
const MOST_FILM_PIXELS: u64 = 100_000_000;

impl Gradebook {
    /// A GIF, if the row has one. It has the input that the checks gave, if any did.
    pub(super) fn film(&self, row: &Row) -> Option<Vec<u8>> {
        let part = self.examiner.manifest.parts.iter().find(|part| part.is_manual)?;
        let (index, case) =
            self.examiner.cases.iter().enumerate().find(|(_, case)| part.applies_to(case))?;
        let bundle = self.program(row).ok()?;
        let evidence = self.examiner.mark(bundle.clone()).evidence;
        let checked = evidence.filter(|evidence| evidence.case == index).map(|it| it.recording);
        let setup = case.setup(self.examiner.furnish(bundle), self.language).ok()?;
        let inputs = [Some(case.input.clone()), checked, Some(self.exercise.preview())];
        let input =
            inputs.into_iter().flatten().find(|input| !input.events.is_empty()).unwrap_or_default();
        let input = Recording { end: case.input.end, ..input };
        let largest = LARGEST_FILMS.0.min(LARGEST_FILMS.1 / self.rows.len());
        let mut frames = LONGEST_FILM.0;
        while frames > 0 {
            let (mut gif, length) = shoot(&setup, case.seed, &input, frames, largest)?;
            if gif.len() <= largest {
                gif.shrink_to_fit();
                return Some(gif);
            }
            frames = length.min(frames) * largest as u64 / gif.len() as u64 * 3 / 4;
        }
        None
    }
}

/// The first frames of a run as a GIF, and how many it has. It ends once it has passed `bytes`.
/// A wait for a key gets one after a second.
fn shoot(
    setup: &Setup,
    seed: u64,
    input: &Recording,
    frames: u64,
    bytes: usize,
) -> Option<(Vec<u8>, u64)> {
    let mut judged = JudgedRun::new(setup.start(seed), input, LONGEST_FILM.1);
    let (mut film, mut starved, mut pixels) = (Film::default(), 0, 0);
    while !judged.has_ended()
        && judged.run.frame() < frames
        && pixels < MOST_FILM_PIXELS
        && film.bytes <= bytes
    {
        starved = if judged.is_starved() { starved + 1 } else { 0 };
        if starved > FRAMES_PER_SECOND {
            if judged.run.stage().console.prompt().is_some() {
                break;
            }
            judged.press_any_key();
        }
        judged.advance(judged.run.frame() + 1);
        if judged.run.frame() % FRAMES_APART == 1 {
            film.watch(&judged.run);
            pixels += judged.run.stage().view().area();
        }
    }
    Some((film.finish(&judged.run).ok()?, judged.run.frame()))
}
