//! What is known of the program as it was last read: its words, and its mistakes by row.

use std::ops::Range;
use std::rc::Rc;
use std::time::Duration;

use crate::core::canvas::Colour;
use crate::core::script::assist::Vocabulary;
use crate::core::script::{Diagnostic, Script, Severity};
use crate::studio::document::Document;
use crate::ui::{Ui, theme};

/// A program of more bytes, some 700 lines, is read only after a pause and not at every key.
const LARGE: usize = 16 << 10;

pub(super) struct Analysis {
    pub(super) vocabulary: Vocabulary,
    script: Rc<Script>,
    revision: u64,
    /// The document's revision, and since when it has been that.
    latest: (u64, Duration),
    flaws: Vec<Flaw>,
}

pub(super) struct Flaw {
    row: usize,
    /// The row's bytes in the text that was read.
    line: Range<usize>,
    pub(super) diagnostic: Diagnostic,
    /// It has come up while a line is being typed, and may well go when the line is whole.
    is_early: bool,
}

impl Flaw {
    /// The bytes of its row that are wrong.
    pub(super) fn bytes(&self) -> Range<usize> {
        let inside = |byte: usize| byte.clamp(self.line.start, self.line.end) - self.line.start;
        inside(self.diagnostic.span.start)..inside(self.diagnostic.span.end)
    }

    pub(super) fn colour(&self) -> Colour {
        theme::problem_colour(self.diagnostic.severity)
    }
}

impl Analysis {
    pub(super) fn new(document: &mut Document) -> Self {
        let (script, revision) = (document.script(), document.revision());
        let flaws = script.diagnostics.sorted().into_iter().map(|diagnostic| {
            let row = document.row_at(diagnostic.span.start);
            Flaw { row, line: document.row(row), diagnostic: diagnostic.clone(), is_early: false }
        });
        let mut flaws: Vec<_> = flaws.collect();
        flaws.sort_by_key(|flaw| flaw.diagnostic.severity != Severity::Error);
        let vocabulary = Vocabulary::new(&script, &document.assets());
        Self { vocabulary, script, revision, latest: (revision, Duration::ZERO), flaws }
    }

    /// Reads the program again if that is due. `typed` is the row that is being typed.
    pub(super) fn update(
        &mut self,
        ui: &mut Ui<'_>,
        document: &mut Document,
        typed: Option<usize>,
    ) {
        if self.latest.0 != document.revision() {
            self.latest = (document.revision(), ui.shell.time);
        }
        let is_stale = self.revision != document.revision();
        if is_stale
            && document.text().len() > LARGE
            && ui.shell.time < self.latest.1 + document.pause()
        {
            ui.shell.wants_next_frame = true;
        } else if is_stale {
            let old = std::mem::replace(self, Self::new(document)).flaws;
            for flaw in &mut self.flaws {
                flaw.is_early = !old.iter().any(|old| old.row == flaw.row && !old.is_early);
            }
        }
        for flaw in &mut self.flaws {
            flaw.is_early = typed.is_some_and(|row| flaw.is_early || flaw.row == row);
        }
    }

    /// What is wrong in a row, errors first, provided that the row is still as it was read.
    pub(super) fn flaws(&self, document: &Document, row: usize) -> impl Iterator<Item = &Flaw> {
        let mut flaws = self.flaws.iter().filter(move |flaw| flaw.row == row && !flaw.is_early);
        let first = flaws.next();
        let is_same = first
            .is_some_and(|flaw| self.script.source()[flaw.line.clone()] == *document.row_text(row));
        first.into_iter().chain(flaws).filter(move |_| is_same)
    }
}
