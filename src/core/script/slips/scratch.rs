//! Scratch's blocks, typed as they read.

use super::Slip;
use super::line::{Found, WrongLine, found};

const SECONDS: [&str; 12] = [
    "second", "seconds", "secs", "sec", "sekund", "sekundy", "sekundu", "sekunde", "sekundi",
    "vterin", "vteriny", "vterinu",
];

const STEPS: [&str; 6] = ["steps", "kroku", "kroky", "krokov", "koraka", "krok"];

impl WrongLine<'_> {
    /// `pick random 1 to 10` and `item 1 of list`.
    pub(super) fn scratch_value(&self) -> Found {
        let first = (1..self.len())
            .find(|index| matches!(self.strange_word(*index), Some("pick" | "item")))?;
        let is_item = self.word(first) == Some("item");
        let start = first + 1 + usize::from(!is_item);
        let link = self
            .operand_after(start)
            .filter(|link| self.word(*link) == Some(if is_item { "of" } else { "to" }))?;
        let end = self.operand_after(link + 1)?;
        let (one, other) = (self.text(start..link)?, self.text(link + 1..end)?);
        // Scratch numbers a list's places from 1.
        let value = match is_item {
            true => format!("{other}[{}]", self.plus(start..link, -1)?),
            false => format!("{}({one}, {other})", self.spell("random")),
        };
        self.use_instead(first..end, &value)
    }

    /// `set x to 5`, `change x by 1`, `move 3 steps`, `say "Hi" for 2 seconds` and the like.
    pub(super) fn scratch_block(&self) -> Found {
        let (first, end) = (self.strange_word(0)?, self.end());
        let sign = match (first, self.word(2)) {
            ("set" | "nastav" | "postavi", Some("to" | "na")) => Some("="),
            ("change" | "zmen" | "promijeni", Some("by" | "o" | "za")) => Some("+="),
            _ => None,
        };
        if let Some(sign) = sign {
            let line = format!("{} {sign} {}", self.text(1..2)?, self.text(3..end)?);
            return self.rewriting(self.foreign(0..1, sign), &[line]);
        }
        let word = |wanted: &str| (1..end).find(|index| self.word(*index) == Some(wanted));
        if let ("add", Some(to)) = (first, word("to")) {
            let (append, list) = (self.spell("append"), self.text(to + 1..end)?);
            return self.rewriting(
                self.foreign(0..1, append),
                &[format!("{append} {list}, {}", self.text(1..to)?)],
            );
        }
        if self.id(0) == Some("ask")
            && word("and").is_some_and(|and| and + 2 == end)
            && self.word(end - 1) == Some("wait")
        {
            let span = self.span(end - 2..end);
            return found(
                span,
                Slip::NotNeeded { found: self.mender.text(span).into() },
                [self.mender.delete(span)],
            );
        }
        let last = self.strange_word(end.checked_sub(1).filter(|last| *last > 1)?)?;
        if STEPS.contains(&last) {
            let (step, count) = (self.spell("step"), 1 + usize::from(self.word(1) == Some("o")));
            let line = format!("{step} {}", self.text(count..end - 1)?);
            return self.rewriting(self.foreign(0..end, &line), &[line]);
        }
        SECONDS.contains(&last).then_some(())?;
        match (1..end).find(|index| matches!(self.word(*index), Some("for" | "na" | "po"))) {
            Some(word) => {
                let line = format!("{}, {} s", self.text(0..word)?, self.text(word + 1..end - 1)?);
                self.rewriting(self.foreign(end - 1..end, "s"), &[line])
            }
            None => self.use_instead(end - 1..end, "s"),
        }
    }
}
