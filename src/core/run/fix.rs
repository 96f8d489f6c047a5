//! A change of a program's text that mends one mistake.

use std::ops::Range;

use crate::core::source::LineIndex;

/// How many of the changed lines are shown, and how many characters of each.
const SHOWN: (usize, usize) = (4, 200);

/// Bytes of the source, and what replaces them.
pub(crate) type Edit = (Range<usize>, String);

/// Its edits are in the order of the source, and do not overlap.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Fix(Vec<Edit>);

impl Fix {
    pub(crate) fn new(bytes: Range<usize>, text: impl Into<String>) -> Self {
        Self(vec![(bytes, text.into())])
    }

    pub(crate) fn edits(&self) -> &[Edit] {
        &self.0
    }

    pub(crate) fn apply(&self, source: &str) -> String {
        let (mut mended, mut copied) = (String::with_capacity(source.len()), 0);
        for (bytes, text) in &self.0 {
            mended.extend([&source[copied..bytes.start], text]);
            copied = bytes.end;
        }
        mended + &source[copied..]
    }

    /// Where a byte of the source is afterwards. One that is replaced goes to its replacement's start.
    pub(crate) fn moved(&self, byte: usize) -> usize {
        let before = self.0.iter().take_while(|(bytes, _)| bytes.start <= byte);
        before.fold(byte, |moved, (bytes, text)| match bytes.end <= byte {
            true => moved + text.len() - bytes.len(),
            false => moved - (byte - bytes.start),
        })
    }

    /// The first of the lines that it writes, without their common indentation. There are none if it only
    /// deletes lines.
    pub(crate) fn lines(&self, source: &str) -> Vec<String> {
        let (mended, mut lines) = (self.apply(source), Vec::new());
        let (mut grown, mut shrunk, mut shown_to) = (0, 0, 0);
        for (bytes, text) in self.0.iter().take(4 * SHOWN.0) {
            let at = bytes.start + grown - shrunk;
            (grown, shrunk) = (grown + text.len(), shrunk + bytes.len());
            if text.is_empty() && source[bytes.clone()].ends_with('\n') {
                continue;
            }
            let first = at + usize::from(text.starts_with('\n'));
            let last = (at + text.trim_end_matches('\n').len()).max(first);
            let start = LineIndex::row_around(&mended, first).start.max(shown_to);
            shown_to = LineIndex::row_around(&mended, last).end;
            let written = mended[start..shown_to].lines().map(str::trim_end);
            lines.extend(written.filter(|line| !line.is_empty()).take(SHOWN.0));
        }
        let margin =
            |line: &str| line.bytes().take_while(|byte| matches!(byte, b' ' | b'\t')).count();
        let common = lines.iter().copied().map(margin).min().unwrap_or(0);
        let mut lines: Vec<_> = lines.iter().map(|line| legible(&line[common..])).collect();
        if lines.len() > SHOWN.0 {
            lines.splice(SHOWN.0 - 1.., ["…".to_owned()]);
        }
        lines
    }
}

fn legible(line: &str) -> String {
    let letters = line.chars().map(|letter| if letter.is_control() { ' ' } else { letter });
    letters.take(SHOWN.1).chain(line.chars().nth(SHOWN.1).map(|_| '…')).collect()
}

/// Several fixes as one. An edit that overlaps an earlier one is left out.
impl FromIterator<Self> for Fix {
    fn from_iter<I: IntoIterator<Item = Self>>(fixes: I) -> Self {
        let mut edits: Vec<_> = fixes.into_iter().flat_map(|fix| fix.0).collect();
        edits.sort_by_key(|(bytes, _)| bytes.start);
        edits.dedup_by(|(later, _), (earlier, _)| later.start < earlier.end);
        Self(edits)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_shows_the_lines_that_it_writes_and_no_others() {
        let source = "import x\nif a\n    b = a + a\nc\n";
        let renaming = Fix::from_iter([26, 12, 22].map(|at| Fix::new(at..at + 1, "žába")));
        assert_eq!(renaming.lines(source), ["if žába", "    b = žába + žába"]);
        assert_eq!([0, 12, 28].map(|byte| renaming.moved(byte)), [0, 12, 43]);
        assert_eq!(Fix::new(27..27, "\nend").lines(source), ["end"]);
        assert_eq!(Fix::new(28..28, "end\n").lines(source), ["end"]);
        assert_eq!(Fix::new(0..9, "").lines(source), [""; 0]);
    }
}
