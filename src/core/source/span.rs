//! A range of bytes in one of a program's files.

use std::fmt;
use std::ops::Range;

const OFFSET_BITS: u32 = 26;

/// Which of a program's files is meant.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct FileId(u8);

impl FileId {
    /// The file that a program starts in.
    pub(crate) const MAIN: Self = Self(0);

    /// The one that comes after `earlier` other used files.
    pub(crate) fn used(earlier: u8) -> Self {
        Self(earlier + 1)
    }
}

/// The file, the start and the end in one word, since every token, expression and instruction has
/// one. Spans are ordered by those three.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Span(u64);

impl Span {
    /// No span reaches further into its file.
    pub(crate) const FARTHEST: usize = (1 << OFFSET_BITS) - 1;

    pub(crate) fn new(file: FileId, bytes: Range<usize>) -> Self {
        debug_assert!(bytes.start.max(bytes.end) <= Self::FARTHEST);
        let file_and_start = u64::from(file.0) << OFFSET_BITS | bytes.start as u64;
        Self(file_and_start << OFFSET_BITS | bytes.end as u64)
    }

    pub(crate) fn file(self) -> FileId {
        FileId((self.0 >> (2 * OFFSET_BITS)) as u8)
    }

    pub(crate) fn start(self) -> usize {
        (self.0 >> OFFSET_BITS) as usize & Self::FARTHEST
    }

    pub(crate) fn end(self) -> usize {
        self.0 as usize & Self::FARTHEST
    }

    pub(crate) fn range(self) -> Range<usize> {
        self.start()..self.end()
    }

    /// Other bytes of the same file.
    pub(crate) fn with_range(self, bytes: Range<usize>) -> Self {
        Self::new(self.file(), bytes)
    }

    pub(crate) fn with_start(self, start: usize) -> Self {
        self.with_range(start..self.end())
    }

    pub(crate) fn with_end(self, end: usize) -> Self {
        self.with_range(self.start()..end)
    }

    pub(crate) fn to(self, last: Self) -> Self {
        debug_assert_eq!(self.file(), last.file());
        self.with_end(last.end())
    }

    pub(crate) fn contains(self, inner: Self) -> bool {
        self.file() == inner.file() && self.start() <= inner.start() && inner.end() <= self.end()
    }
}

impl fmt::Debug for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{:?}", self.file().0, self.range())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_word_holds_any_file_and_bytes() {
        assert_eq!(size_of::<Span>(), 8);
        for file in [FileId::MAIN, FileId(u8::MAX)] {
            for bytes in [0..0, 3..Span::FARTHEST, Span::FARTHEST..Span::FARTHEST] {
                let span = Span::new(file, bytes.clone());
                assert_eq!((span.file(), span.range()), (file, bytes));
            }
        }
    }

    #[test]
    fn the_same_bytes_of_two_files_are_apart() {
        let (main, other) = (Span::new(FileId::MAIN, 2..9), Span::new(FileId(1), 2..9));
        assert!(main.contains(main.with_start(4)) && !main.contains(other.with_start(4)));
        assert!(main < main.with_end(10) && main.with_end(10) < main.with_start(3));
        assert!(main.with_start(3) < other.with_start(0));
    }
}
