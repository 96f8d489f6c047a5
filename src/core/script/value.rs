//! The values of a script.

use super::real::{LARGEST_EXACT, cold, for_rounding};
use crate::core::bank::Facing;
use crate::core::canvas::Colour;
use crate::core::locale::is_invisible;
use crate::core::run::Key;
use crate::core::stage::{GroupId, TurtleId};

/// A longer text is not read as a number, which takes a copy of it. The largest has 309 digits.
const LONGEST_NUMBER: usize = 1 << 20;

/// A place in the heap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Handle(pub(super) usize);

/// Its kind and its contents are a word each, which is how the inner loop copies it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(u64)]
pub(super) enum Value {
    /// What a variable holds before it is assigned. No script ever sees it.
    Unset = Self::UNSET_TAG,
    Nothing,
    /// A speed or a number of repeats without end. It is not a number.
    Infinite,
    Bool(bool),
    Whole(i64),
    /// Always finite.
    Real(f64),
    Text(Handle),
    List(Handle),
    Object(Handle),
    Table(Handle),
    Stopwatch(Handle),
    Key(Key),
    Facing(Facing),
    Colour(Colour),
    Turtle(TurtleId),
    Group(GroupId),
}

impl Value {
    pub(super) const UNSET_TAG: u64 = 0;

    #[inline]
    pub(super) fn number(self) -> Option<f64> {
        match self {
            Self::Whole(whole) => Some(whole as f64),
            Self::Real(real) => Some(real),
            _ => None,
        }
    }

    /// A number that a real holds exactly.
    #[inline(always)]
    pub(super) fn exact_real(&self) -> Option<f64> {
        if let Self::Real(real) = *self {
            return Some(real);
        }
        cold();
        let Self::Whole(whole) = *self else { return None };
        (whole.unsigned_abs() <= LARGEST_EXACT).then_some(whole as f64)
    }

    /// The value as a whole number, which a real that prints as one is too.
    pub(super) fn whole(self) -> Option<i64> {
        match self {
            Self::Whole(whole) => Some(whole),
            Self::Real(real) => {
                let real = for_rounding(real);
                (real.fract() == 0.0 && real.abs() < i64::MAX as f64).then_some(real as i64)
            }
            _ => None,
        }
    }

    pub(super) fn handle(self) -> Option<Handle> {
        match self {
            Self::Text(handle)
            | Self::List(handle)
            | Self::Object(handle)
            | Self::Table(handle)
            | Self::Stopwatch(handle) => Some(handle),
            _ => None,
        }
    }

    /// Reads a number as people type it: `3,14` is 3.14, `1 000` is 1000, and a dash is a minus.
    pub(super) fn parse_number(text: &str) -> Option<Self> {
        let plain = |letter| match letter {
            '0'..='9' | '+' | '-' | '.' | 'e' => Some(letter),
            ',' => Some('.'),
            '–' | '−' => Some('-'),
            _ if letter.is_whitespace() => Some(' '),
            _ => None,
        };
        let text = Some(text.trim()).filter(|text| text.len() <= LONGEST_NUMBER)?;
        if let Ok(whole) = text.parse() {
            return Some(Self::Whole(whole));
        }
        let mut text: String = text
            .chars()
            .filter(|letter| !is_invisible(*letter))
            .map(plain)
            .collect::<Option<_>>()?;
        if is_in_thousands(&text) {
            text.retain(|letter| letter != ' ');
        }
        let real = || text.parse().ok().filter(|real: &f64| real.is_finite()).map(Self::Real);
        text.parse().ok().map(Self::Whole).or_else(real)
    }
}

/// Whether all the spaces in a number part its thousands.
fn is_in_thousands(number: &str) -> bool {
    let (whole, decimals) = number.split_once('.').unwrap_or((number, ""));
    let mut groups = whole.trim_start_matches(['+', '-']).split(' ').map(str::len);
    matches!(groups.next(), Some(1..=3))
        && groups.all(|digits| digits == 3)
        && !decimals.contains(' ')
}

impl From<bool> for Value {
    fn from(truth: bool) -> Self {
        Self::Bool(truth)
    }
}

impl From<i32> for Value {
    fn from(whole: i32) -> Self {
        Self::Whole(whole.into())
    }
}

impl From<usize> for Value {
    fn from(whole: usize) -> Self {
        Self::Whole(whole as i64)
    }
}
