//! Reads the small line-based files: scenes, item names, deeds and openings.

use super::{CURLY_QUOTES, Message, is_invisible};

/// The most bytes in a small file of data, such as a scene, a board or a manifest. Parsed, each of
/// its words takes many times its own size.
pub(crate) const LONGEST_DATA: usize = 1 << 20;

/// Refuses more than [`LONGEST_DATA`] bytes.
pub(crate) fn check_length(bytes: usize) -> Result<(), Message> {
    let too_large = || Message::new("file-too-large").with("megabytes", LONGEST_DATA >> 20);
    (bytes <= LONGEST_DATA).then_some(()).ok_or_else(too_large)
}

/// The words before a line's comment. A spreadsheet may have quoted them, or put commas or
/// semicolons between and after them.
pub(crate) fn words_in(line: &str) -> impl Iterator<Item = String> {
    let is_gap = |c: char| c.is_whitespace() || ",;\"".contains(c) || CURLY_QUOTES.contains(&c);
    let words = line.split('#').next().unwrap_or_default().split(is_gap);
    words.map(|word| word.replace(is_invisible, "")).filter(|word| !word.is_empty())
}

/// Gives `read` the words of every line that has any, leaving out comments, and adds the line's
/// number to the first problem.
pub(crate) fn for_each_line<P: Into<Message>>(
    text: &str,
    mut read: impl FnMut(&[&str]) -> Result<(), P>,
) -> Result<(), Message> {
    check_length(text.len())?;
    for (number, line) in (1_usize..).zip(text.lines()) {
        let words: Vec<String> = words_in(line).collect();
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        // Excel may head a table with the sign that it has put between the cells.
        if !words.is_empty() && words != ["sep="] {
            read(&words).map_err(|problem| problem.into().on_line(number))?;
        }
    }
    Ok(())
}

impl Message {
    pub(crate) fn on_line(self, line: usize) -> Self {
        Self::new("on-line").with("line", line).with("problem", self)
    }

    pub(crate) fn in_file(self, file: &str) -> Self {
        Self::new("in-file").with("file", file).with("problem", self)
    }
}
