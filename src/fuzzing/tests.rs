//! Each target on its kept findings, and on seeded mutations of its samples.
//!
//! `BALTIK_SEEDS=100` tries a hundred times as many.

use super::dice::{Dice, throws};
use super::{FuzzTarget, Samples, TARGETS};

/// Put into samples; the pieces stand apart by `|`.
const DEBRIS: &str = "\n|\n|\nend\n|\nelse\n|(|)|[|]|,|.|=|-|\"|„|//|#| |\u{200b}|\u{30c}|\t|😀|{|\r|\0|\
    not |new |self| s|\nhelper |\nobject |\nconst |\nlocal |\nreturn |\nbreak\n|\nfor |\nif |konec| a | i |\
    language |x|q|n|9|init|99999999999999999999|\u{a0}";

fn mutate(sample: &[u8], dice: &mut Dice<'_>) -> Vec<u8> {
    let debris: Vec<_> = DEBRIS.split('|').map(str::as_bytes).collect();
    let (byte, is_edge) = ([dice.below(256) as u8], |byte: &u8| *byte < b'0');
    let mut pieces: Vec<_> = sample.split_inclusive(is_edge).chain([&[][..]]).collect();
    for _ in 0..=dice.below(3) {
        let (at, other) = (dice.below(pieces.len()), dice.pick(&pieces));
        match dice.below(7) {
            0 => pieces[at] = &[],
            1 => pieces[at] = other,
            2 => pieces.insert(at, other),
            3 if dice.one_in(4) => pieces.truncate(at + 1),
            4 | 5 if pieces[at].len() == 1 => pieces[at] = &byte,
            _ => pieces.insert(at, dice.pick(&debris)),
        }
    }
    pieces.concat()
}

fn accepts(target: &FuzzTarget, input: &[u8]) -> bool {
    std::panic::catch_unwind(|| target.accepts(input))
        .unwrap_or_else(|_| panic!("{} failed on b\"{}\"", target.name, input.escape_ascii()))
}

fn try_out(target: &FuzzTarget, count: u64) {
    let times = crate::system::fake::seeds();
    target.findings().iter().for_each(|finding| _ = accepts(target, finding));
    let (samples, mut verdicts) = (target.samples(), [0, 0]);
    for throws in (0..count * times).map(throws) {
        let mut dice = Dice(&throws);
        let input = match target.samples {
            Samples::Random => throws.clone(),
            _ => mutate(&samples[dice.below(samples.len())], &mut dice),
        };
        verdicts[usize::from(accepts(target, &input))] += 1;
    }
    // Inputs that were all refused, or all taken, would leave half of the properties untried.
    assert!(verdicts.iter().all(|some| *some >= count / 50), "{}: {verdicts:?}", target.name);
}

const SLOW: [&str; 3] = ["script", "machine", "model"];

#[test]
fn a_mangled_program_is_reported_or_else_runs_and_survives_rewriting() {
    try_out(FuzzTarget::named("script").unwrap(), 300);
}

#[test]
fn running_stepping_and_resuming_a_clone_give_the_same_frames() {
    try_out(FuzzTarget::named("machine").unwrap(), 100);
}

#[test]
fn the_machine_agrees_with_the_model_before_and_after_formatting() {
    try_out(FuzzTarget::named("model").unwrap(), 300);
}

#[test]
fn a_mangled_file_is_refused_in_words_or_else_comes_back_the_same() {
    let quick = TARGETS.iter().filter(|target| !SLOW.contains(&target.name));
    quick.for_each(|target| try_out(target, 200));
}
