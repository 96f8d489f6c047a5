//! Reads the small line-based files: scenes, item names and input.

use super::{Message, is_invisible};

/// Gives `read` the words of every line that has any, leaving out comments, and adds the line's
/// number to the first problem.
pub(crate) fn for_each_line<P: Into<Message>>(
    text: &str,
    mut read: impl FnMut(&[&str]) -> Result<(), P>,
) -> Result<(), Message> {
    for (number, line) in (1_usize..).zip(text.lines()) {
        let line = line.split('#').next().unwrap_or_default().replace(is_invisible, "");
        let words: Vec<&str> = line.split_whitespace().collect();
        if !words.is_empty() {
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
