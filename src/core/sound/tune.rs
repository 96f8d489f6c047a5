//! Tunes, and the text that they are written as: `C4 E4:2 - G4+H4:1/2`.

use crate::core::locale::{Message, fold, problems};

/// An hour at the usual tempo.
const MOST_CHORDS: usize = 10_000;

/// More fingers than a hand has would only cost the mixer time.
const MOST_AT_ONCE: usize = 6;

/// The shortest and the longest note, in beats.
const BEATS: std::ops::RangeInclusive<f64> = 1.0 / 64.0..=64.0;

const USUAL_OCTAVE: u8 = 4;

problems! {
    /// What is wrong with a tune.
    enum TuneProblem {
        Note { found: String } = "tune-note",
        Length { found: String } = "tune-length",
        TooLong { notes: usize, together: usize } = "tune-too-long",
    }
}

/// Notes that sound together. With none it is a rest.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Chord {
    /// In semitones, with 60 for C4 as in MIDI.
    pub(crate) pitches: Vec<u8>,
    pub(crate) beats: f64,
}

/// Each chord with the beat that it starts on.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Tune(Vec<(f64, Chord)>);

impl FromIterator<Chord> for Tune {
    fn from_iter<I: IntoIterator<Item = Chord>>(chords: I) -> Self {
        let timed = chords
            .into_iter()
            .scan(0.0, |beat, chord| Some((std::mem::replace(beat, *beat + chord.beats), chord)));
        Self(timed.collect())
    }
}

impl Tune {
    pub(crate) fn parse(text: &str) -> Result<Self, Message> {
        let words = text.split(|letter: char| letter.is_whitespace() || "|;".contains(letter));
        let words = words.flat_map(between_commas).filter(|word| !word.is_empty());
        let words: Vec<_> = words.take(MOST_CHORDS + 1).collect();
        if words.len() > MOST_CHORDS || words.iter().any(|it| it.split('+').count() > MOST_AT_ONCE)
        {
            return Err(TuneProblem::TooLong { notes: MOST_CHORDS, together: MOST_AT_ONCE }.into());
        }
        // Whoever writes H has learnt that B is a semitone below it.
        let has_h =
            words.iter().flat_map(|word| word.split('+')).any(|it| it.starts_with(['H', 'h']));
        Ok(words.into_iter().map(|word| chord(word, has_h)).collect::<Result<_, _>>()?)
    }

    pub(crate) fn chords(&self) -> impl Iterator<Item = &(f64, Chord)> {
        self.0.iter()
    }

    pub(crate) fn beats(&self) -> f64 {
        self.0.last().map_or(0.0, |(start, chord)| start + chord.beats)
    }

    pub(super) fn chord_at(&self, beat: f64) -> Option<&(f64, Chord)> {
        self.0[..self.0.partition_point(|(start, _)| *start <= beat)].last()
    }

    /// The text that reads as this tune, with H in place of B if it is wanted.
    pub(crate) fn written(&self, with_h: bool) -> String {
        let chord = |(_, chord): &(f64, Chord)| {
            let notes = chord.pitches.iter().map(|pitch| Self::note_name(*pitch, with_h));
            let notes =
                if chord.pitches.is_empty() { "-".into() } else { Vec::from_iter(notes).join("+") };
            if chord.beats == 1.0 { notes } else { format!("{notes}:{}", chord.beats) }
        };
        Vec::from_iter(self.0.iter().map(chord)).join(" ")
    }

    pub(crate) fn note_name(pitch: u8, with_h: bool) -> String {
        let last = if with_h { "H" } else { "B" };
        let names = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", last];
        format!("{}{}", names[usize::from(pitch % 12)], i32::from(pitch / 12) - 1)
    }
}

/// The pieces of a word between its commas, of which one before a digit is a decimal comma.
fn between_commas(word: &str) -> impl Iterator<Item = &str> {
    let parts =
        |(at, _): &(usize, &str)| !word[at + 1..].starts_with(|it: char| it.is_ascii_digit());
    let ends = word.match_indices(',').filter(parts).map(|(at, _)| at).chain([word.len()]);
    ends.scan(0, |start, end| Some(&word[std::mem::replace(start, end + 1)..end]))
}

fn chord(word: &str, has_h: bool) -> Result<Chord, TuneProblem> {
    let found = || word.chars().take(40).collect();
    let (notes, length) = word.split_once(':').unwrap_or((word, "1"));
    let (above, below) = length.split_once('/').unwrap_or((length, "1"));
    let number = |text: &str| text.replace(',', ".").parse::<f64>().ok();
    let beats = number(above).zip(number(below)).map(|(above, below)| above / below);
    let beats = beats
        .filter(|it| BEATS.contains(it))
        .ok_or_else(|| TuneProblem::Length { found: found() })?;
    let pitches = match notes {
        "-" | "–" | "—" | "_" | "P" | "p" | "R" | "r" => Some(Vec::new()),
        _ => notes.split('+').map(|note| pitch(&fold(note), has_h)).collect(),
    };
    Ok(Chord { pitches: pitches.ok_or_else(|| TuneProblem::Note { found: found() })?, beats })
}

fn pitch(note: &str, has_h: bool) -> Option<u8> {
    let name = note.trim_end_matches(|letter: char| letter.is_ascii_digit());
    let octave = match &note[name.len()..] {
        "" => USUAL_OCTAVE,
        digits => digits.parse().ok().filter(|octave| (1..=7).contains(octave))?,
    };
    let (letter, sign) = name.split_at_checked(1)?;
    let natural = "c d ef g a b".find(letter).or((letter == "h").then_some(11))?;
    let change = match (letter, sign) {
        ("b", "") if has_h => -1,
        (_, "") => 0,
        (_, "#" | "♯" | "is") => 1,
        (_, "b" | "♭" | "es") | ("e" | "a", "s") => -1,
        _ => return None,
    };
    (12 * (octave + 1) + natural as u8).checked_add_signed(change)
}
