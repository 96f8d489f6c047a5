//! The texts of a run.

use std::hash::{Hash, Hasher};
use std::ops::Deref;
use std::sync::Arc;

/// A text of up to this many bytes needs no memory of its own.
const LONGEST_SHORT: usize = 22;

/// A text of more bytes than this is shared with the run's snapshots, and not copied.
const LONGEST_COPIED: usize = 1024;

/// The length alone decides which of these a text is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum SharedText {
    Short(Short),
    Copied(Box<str>),
    Long(Arc<String>),
}

/// Whole letters and then zeros, with the count of their bytes at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Short([u8; LONGEST_SHORT + 1]);

#[derive(Clone, Debug)]
pub(super) struct Text {
    pub(super) string: SharedText,
    letters: u32,
    /// Where it was last found among a table's keys, which is the first place to look.
    pub(super) place: u16,
    pub(super) origin: Origin,
}

/// Where a text comes from, which decides whether it counts as the number that it spells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Origin {
    Program,
    /// A typed answer, or one of its words.
    Answer,
    /// Letters that were taken out of an answer, which are as often joined as added.
    Letters,
}

impl Origin {
    /// The origin of letters that are taken out of a text with this one.
    pub(super) fn of_letters(self) -> Self {
        if self == Self::Program { self } else { Self::Letters }
    }
}

impl Short {
    #[inline(always)]
    fn new(text: &str) -> Self {
        let mut bytes = [0; LONGEST_SHORT + 1];
        match *text.as_bytes() {
            [only] => bytes[0] = only,
            ref all => bytes[..LONGEST_SHORT][..all.len()].copy_from_slice(all),
        }
        bytes[LONGEST_SHORT] = text.len() as u8;
        Self(bytes)
    }

    #[inline(always)]
    fn len(&self) -> usize {
        usize::from(self.0[LONGEST_SHORT]).min(LONGEST_SHORT)
    }

    /// Copies of a fixed size are much quicker than those of the letters alone.
    #[inline(always)]
    fn joined(&self, other: &Self) -> Self {
        let mut both = [0; 2 * LONGEST_SHORT + 1];
        both[..LONGEST_SHORT].copy_from_slice(&self.0[..LONGEST_SHORT]);
        both[self.len()..][..LONGEST_SHORT].copy_from_slice(&other.0[..LONGEST_SHORT]);
        both[LONGEST_SHORT] = (self.len() + other.len()) as u8;
        Self(std::array::from_fn(|at| both[at]))
    }
}

impl SharedText {
    #[inline(always)]
    pub(super) fn is_short(&self) -> bool {
        matches!(self, Self::Short(_))
    }

    #[inline(always)]
    pub(super) fn is_same_short(&self, other: &Self) -> bool {
        matches!((self, other), (Self::Short(one), Self::Short(other)) if one == other)
    }
}

impl Deref for SharedText {
    type Target = str;

    #[inline(always)]
    fn deref(&self) -> &str {
        match self {
            #[allow(unsafe_code)]
            // SAFETY: a `Short` is made only of whole texts, in this file. Checking it at every
            // reading would take longer than most uses of a letter do.
            Self::Short(text) => unsafe { std::str::from_utf8_unchecked(&text.0[..text.len()]) },
            Self::Copied(text) => text,
            Self::Long(text) => text,
        }
    }
}

impl Hash for SharedText {
    #[inline(always)]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        match self {
            Self::Short(Short(bytes)) => {
                let word =
                    |at: usize| u64::from_le_bytes(std::array::from_fn(|byte| bytes[at + byte]));
                [0, 8, bytes.len() - 8].into_iter().for_each(|at| hasher.write_u64(word(at)));
            }
            _ => hasher.write(self.as_bytes()),
        }
    }
}

impl From<&str> for SharedText {
    #[inline(always)]
    fn from(text: &str) -> Self {
        if text.len() <= LONGEST_SHORT {
            Self::Short(Short::new(text))
        } else {
            text.to_owned().into()
        }
    }
}

impl From<String> for SharedText {
    #[inline]
    fn from(mut text: String) -> Self {
        if text.len() <= LONGEST_SHORT {
            return Self::Short(Short::new(&text));
        } else if text.len() <= LONGEST_COPIED {
            return Self::Copied(text.into());
        }
        text.shrink_to_fit();
        Self::Long(Arc::new(text))
    }
}

#[inline(always)]
fn both(left: &str, right: &str) -> String {
    let mut both = String::with_capacity(left.len() + right.len());
    both.push_str(left);
    both.push_str(right);
    both
}

impl Text {
    pub(super) fn new(string: SharedText) -> Self {
        let letters = if string.is_ascii() { string.len() } else { string.chars().count() };
        Self::counted(string, letters)
    }

    #[inline(always)]
    fn counted(string: SharedText, letters: usize) -> Self {
        Self { string, letters: letters as u32, place: 0, origin: Origin::Program }
    }

    #[inline(always)]
    pub(super) fn of_letter(letter: char) -> Self {
        Self::counted((&*letter.encode_utf8(&mut [0; 4])).into(), 1)
    }

    pub(super) fn of_whole(whole: i64) -> Self {
        let mut buffer = itoa::Buffer::new();
        let digits = buffer.format(whole);
        Self::counted(digits.into(), digits.len())
    }

    #[inline(always)]
    pub(super) fn letters(&self) -> usize {
        self.letters as usize
    }

    #[inline(always)]
    fn is_ascii(&self) -> bool {
        self.letters() == self.string.len()
    }

    #[inline(always)]
    pub(super) fn joined(&self, other: &Self) -> Self {
        let string = match (&self.string, &other.string) {
            (SharedText::Short(left), SharedText::Short(right))
                if left.len() + right.len() <= LONGEST_SHORT =>
            {
                SharedText::Short(left.joined(right))
            }
            (left, right) => both(left, right).into(),
        };
        Self::counted(string, self.letters() + other.letters())
    }

    /// The same, if the result is neither short nor long enough to share.
    #[inline(always)]
    pub(super) fn joined_on_its_own(&self, other: &Self) -> Option<Self> {
        let (left, right): (&str, &str) = (&self.string, &other.string);
        (LONGEST_SHORT + 1..=LONGEST_COPIED).contains(&(left.len() + right.len())).then_some(())?;
        let both = SharedText::Copied(both(left, right).into());
        Some(Self::counted(both, self.letters() + other.letters()))
    }

    /// A copy of a table's key.
    pub(super) fn found_at(key: &Self, place: usize) -> Self {
        Self { place: place as u16, ..key.clone() }
    }

    /// So many letters that were taken out of this text.
    #[inline(always)]
    pub(super) fn part(&self, letters: &str, count: usize) -> Self {
        Self { origin: self.origin.of_letters(), ..Self::counted(letters.into(), count) }
    }

    /// The letters `from..to`, or as many of them as there are.
    #[inline(always)]
    pub(super) fn slice(&self, from: usize, to: usize) -> &str {
        let (text, to): (&str, _) = (&self.string, to.max(from));
        if self.is_ascii() {
            return &text[from.min(text.len())..to.min(text.len())];
        }
        let after =
            |text: &str, letters| text.char_indices().nth(letters).map_or(text.len(), |(at, _)| at);
        let rest = &text[after(text, from)..];
        &rest[..after(rest, to - from)]
    }

    /// Only in plain ASCII is a letter's place known without counting up to it.
    #[inline(always)]
    pub(super) fn slicing_work(&self, to: usize) -> u64 {
        if self.is_ascii() { 0 } else { (to.min(self.letters()) / 8) as u64 }
    }

    /// The letter at which another text first stands in this one.
    pub(super) fn find(&self, sought: &str) -> Option<usize> {
        let at = match *sought.as_bytes() {
            [only] if self.string.len() < LONGEST_COPIED => {
                self.string.bytes().position(|own| own == only)
            }
            _ => self.string.find(sought),
        }?;
        Some(if self.is_ascii() { at } else { self.string[..at].chars().count() })
    }

    /// A short text in plain ASCII with other letters, where `change` leaves a zero as it is.
    #[inline(always)]
    pub(super) fn short_ascii_mapped(&self, change: fn(&u8) -> u8) -> Option<Self> {
        let SharedText::Short(mut short) = self.string else { return None };
        short.0[..LONGEST_SHORT].iter_mut().for_each(|byte| *byte = change(byte) & 0x7f);
        self.is_ascii().then_some(Self { string: SharedText::Short(short), ..*self })
    }
}
