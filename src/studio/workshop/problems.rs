//! The list of a program's errors and warnings.

use std::time::Duration;

use crate::core::canvas::Rect;
use crate::core::locale::{Language, Message};
use crate::core::run::Fix;
use crate::core::script::Severity;
use crate::studio::document::Document;
use crate::studio::fixes::Fixes;
use crate::ui::theme::{self, BODY, GAP, NOTE, STRONG};
use crate::ui::{Align, Scroll, Ui};

const LINE_COLUMN: i32 = 96;

#[derive(Default)]
pub(super) struct Problems {
    rows: Vec<Row>,
    /// The revision that the rows are of, and its language.
    listed: Option<(u64, Language)>,
    /// The latest revision, and how long it has been that.
    latest: (u64, Duration),
    scroll: Scroll,
}

struct Row {
    byte: usize,
    line: usize,
    is_error: bool,
    message: Message,
    fixes: Fixes,
}

pub(super) enum Clicked {
    /// The problem at this byte.
    Problem(usize),
    Fix(Fix),
}

impl Problems {
    pub(super) fn tick(&mut self, elapsed: Duration, document: &mut Document) -> bool {
        let revision = document.revision();
        self.latest = (
            revision,
            if self.latest.0 == revision { self.latest.1 + elapsed } else { Duration::ZERO },
        );
        // The list waits for a pause in the editing, since half a word is always wrong.
        let is_due = self
            .listed
            .is_none_or(|(listed, _)| listed != revision && self.latest.1 >= document.pause());
        if is_due {
            self.update(document);
        }
        is_due
    }

    pub(super) fn update(&mut self, document: &mut Document) {
        let script = document.script();
        let rows = script.diagnostics.sorted().into_iter().map(|diagnostic| Row {
            byte: diagnostic.span.start,
            line: diagnostic.line_in(script.file()),
            is_error: diagnostic.severity == Severity::Error,
            message: diagnostic.message.clone(),
            fixes: Fixes::of(diagnostic, script.source()),
        });
        self.rows = rows.collect();
        self.rows.sort_by_key(|row| !row.is_error);
        self.listed = Some((document.revision(), script.language()));
    }

    /// How long ago the last edit was.
    pub(super) fn rest(&self, revision: u64) -> Duration {
        if self.latest.0 == revision { self.latest.1 } else { Duration::ZERO }
    }

    /// Where the first error is.
    pub(super) fn first_error(&self) -> Option<usize> {
        self.rows.first().filter(|row| row.is_error).map(|row| row.byte)
    }

    pub(super) fn count(&self) -> usize {
        self.rows.len()
    }

    /// Shows the list. Its fixes fit only the text that it was made of.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui<'_>,
        area: Rect,
        document: &Document,
    ) -> Option<Clicked> {
        let (revision, language) = self.listed?;
        if self.rows.is_empty() {
            ui.paragraph(&ui.say("workshop-no-problems"), area.padded(4, 2), NOTE);
        }
        let mut clicked = None;
        self.scroll.show(ui, area, |ui, mut page| {
            let top = page.y;
            for row in &self.rows {
                let text = ui.word(&row.message);
                let place = page.cut_top(
                    ui.target(ui.paragraph_height(&text, page.width - LINE_COLUMN - GAP, BODY) + 6),
                );
                if ui.hovered(place) {
                    ui.rounded(place, 6, theme::SELECTED);
                }
                if ui.clicked(place) {
                    clicked = Some(Clicked::Problem(row.byte));
                }
                let mut inside = place.padded(GAP / 2, 3);
                let style =
                    STRONG.coloured(if row.is_error { theme::ERROR } else { theme::WARNING });
                let line = ui.word(&Message::new("debug-line").with("line", row.line));
                ui.value(&line, inside.cut_left(LINE_COLUMN).cut_top(style.line_height()), style);
                ui.paragraph(&text, inside, BODY);
                let buttons = page.cut_top(row.fixes.height(ui)).padded(GAP / 2, 0);
                if let Some(fix) =
                    row.fixes.show(ui, buttons, language, revision == document.revision())
                {
                    clicked = Some(Clicked::Fix(fix));
                }
            }
            page.y - top
        });
        clicked
    }

    /// Draws the number of problems as a badge.
    pub(super) fn badge(&self, ui: &mut Ui<'_>, place: Rect) {
        if !self.rows.is_empty() {
            ui.rounded(
                place,
                place.height / 2,
                if self.first_error().is_some() { theme::ERROR } else { theme::WARNING },
            );
            ui.label(
                &self.rows.len().min(99).to_string(),
                place,
                theme::Style { size: 14, ..STRONG.coloured(theme::PAPER) },
                Align::Centre,
            );
        }
    }
}
