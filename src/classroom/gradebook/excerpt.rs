//! As much of a program as a row keeps, to show in the studio and in a report.

use crate::core::locale::{Language, Message};

const MOST_LINES: usize = 500;

/// In characters.
const LONGEST_LINE: usize = 200;

/// The most bytes of all the pupils' programs together.
const ALL_EXCERPTS: usize = 32 << 20;

pub(crate) struct Excerpt {
    pub(crate) text: String,
    pub(crate) language: Language,
    /// How many lines are left out.
    rest: usize,
}

impl Excerpt {
    pub(super) fn of(source: &str, language: Language, pupils: usize) -> Self {
        let (mut text, mut rest) = (String::new(), source.lines().count());
        for line in source.lines().take(MOST_LINES) {
            let line = match line.char_indices().nth(LONGEST_LINE) {
                Some((cut, _)) => format!("{}…\n", &line[..cut]),
                None => format!("{line}\n"),
            };
            if text.len() + line.len() > ALL_EXCERPTS / pupils.max(1) {
                break;
            }
            text += &line;
            rest -= 1;
        }
        text.shrink_to_fit();
        Self { text, language, rest }
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.text.trim().is_empty() && self.rest == 0
    }

    /// Says how much is not shown, if anything.
    pub(crate) fn rest(&self) -> Option<Message> {
        (self.rest > 0).then(|| Message::new("grade-more-lines").with("count", self.rest))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_keeps_500_lines_of_200_characters_or_its_share_of_a_school() {
        let source = format!("{}\n", "ž".repeat(LONGEST_LINE + 1)).repeat(MOST_LINES + 2);
        let own = Excerpt::of(&source, Language::Czech, 30);
        assert_eq!((own.text.chars().count(), own.rest), ((LONGEST_LINE + 2) * MOST_LINES, 2));
        let own = Excerpt::of(&source, Language::Czech, 3000);
        assert!(own.text.len() <= ALL_EXCERPTS / 3000);
        assert_eq!(own.text.lines().count() + own.rest, MOST_LINES + 2);
    }
}
