//! Where the lines of a text are.

use std::ops::Range;

/// A row is a line counted from 0. There is one after the last line end too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LineIndex {
    /// The first byte of each row.
    starts: Vec<usize>,
    length: usize,
}

/// Where the rows after the first start, in a text that is put at the byte `at`.
fn later_starts(text: &str, at: usize) -> impl Iterator<Item = usize> {
    text.match_indices('\n').map(move |(end, _)| at + end + 1)
}

impl LineIndex {
    pub(crate) fn new(text: &str) -> Self {
        Self { starts: [0].into_iter().chain(later_starts(text, 0)).collect(), length: text.len() }
    }

    /// The bytes of the row that a byte is in, for whoever would ask an index only that.
    pub(crate) fn row_around(text: &str, byte: usize) -> Range<usize> {
        let (before, after) = text.split_at(byte);
        before.rfind('\n').map_or(0, |end| end + 1)..byte + after.find('\n').unwrap_or(after.len())
    }

    pub(crate) fn row_count(&self) -> usize {
        self.starts.len()
    }

    /// The number, from 1, of the line that a byte is on.
    pub(crate) fn number_at(&self, byte: usize) -> usize {
        self.starts.partition_point(|start| *start <= byte)
    }

    pub(crate) fn row_at(&self, byte: usize) -> usize {
        self.number_at(byte) - 1
    }

    /// The bytes of a row, without its line end. Past the last row there are none.
    pub(crate) fn row(&self, row: usize) -> Range<usize> {
        match self.starts.get(row..) {
            Some([start, next, ..]) => *start..next - 1,
            Some([start]) => *start..self.length,
            _ => self.length..self.length,
        }
    }

    /// The rows that a reader would count: an empty last one is none.
    pub(crate) fn lines(&self) -> impl ExactSizeIterator<Item = Range<usize>> {
        let is_last_empty = self.starts.last() == Some(&self.length);
        (0..self.row_count() - usize::from(is_last_empty)).map(|row| self.row(row))
    }

    /// Follows an edit of the text, without reading the rest of it again.
    pub(crate) fn replace(&mut self, bytes: Range<usize>, text: &str) {
        let (first, last) = (self.number_at(bytes.start), self.number_at(bytes.end));
        for later in self.starts[last..].iter_mut().chain([&mut self.length]) {
            *later = *later - bytes.len() + text.len();
        }
        self.starts.splice(first..last, later_starts(text, bytes.start));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXTS: [&str; 6] = ["", "\n", "a", "a\n", "\n\nb", "ab\n\ncd\ne"];

    #[test]
    fn every_byte_is_in_the_row_that_the_line_ends_before_it_say() {
        for text in TEXTS {
            let index = LineIndex::new(text);
            assert!(index.lines().map(|bytes| &text[bytes]).eq(text.lines()), "{text:?}");
            for byte in 0..=text.len() {
                assert_eq!(index.row_at(byte), text[..byte].matches('\n').count());
                assert_eq!(index.row(index.row_at(byte)), LineIndex::row_around(text, byte));
            }
            assert_eq!(index.row(usize::MAX), text.len()..text.len());
        }
    }

    #[test]
    fn an_edited_index_is_that_of_the_edited_text() {
        for (text, new) in TEXTS.into_iter().flat_map(|text| TEXTS.map(|new| (text, new))) {
            for bytes in (0..=text.len()).flat_map(|end| (0..=end).map(move |start| start..end)) {
                let (mut index, mut edited) = (LineIndex::new(text), text.to_owned());
                index.replace(bytes.clone(), new);
                edited.replace_range(bytes, new);
                assert_eq!(index, LineIndex::new(&edited), "{text:?} to {edited:?}");
            }
        }
    }
}
