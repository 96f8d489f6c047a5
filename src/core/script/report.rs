//! Errors and warnings about a program, and how they look in a terminal.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

use crate::core::locale::{Language, Message};
use crate::core::run::{Fault, Fix};
use crate::core::source::{FileId, Source, Span};

/// How many different helper calls an error lists.
const LISTED_CALLS: usize = 8;

/// How many characters of a long line are quoted on each side of the mistake's start.
const QUOTED_CHARACTERS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Severity {
    Error,
    Warning,
}

#[derive(Clone, Debug)]
pub(crate) struct Diagnostic {
    pub(crate) severity: Severity,
    pub(crate) file: FileId,
    /// The bytes of that file.
    pub(crate) span: Range<usize>,
    pub(crate) message: Message,
    pub(crate) notes: Vec<Message>,
    /// One for each thing that may have been meant, the likeliest first.
    pub(crate) fixes: Vec<Fix>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Diagnostics {
    errors: Vec<Diagnostic>,
    warnings: Vec<Diagnostic>,
}

impl Diagnostics {
    pub(super) fn error(&mut self, span: Span, problem: impl Into<Message>) {
        self.add(Diagnostic::error(span, problem, []));
    }

    /// An error with the ways to mend it.
    pub(super) fn mend(
        &mut self,
        span: Span,
        problem: impl Into<Message>,
        fixes: impl IntoIterator<Item = Fix>,
    ) {
        self.add(Diagnostic::error(span, problem, fixes));
    }

    pub(super) fn add(&mut self, error: Diagnostic) {
        if !self.is_full() {
            self.errors.push(error);
        }
    }

    pub(super) fn warn(&mut self, span: Span, problem: impl Into<Message>) {
        if self.warnings.len() < Diagnostic::MOST {
            let severity = Severity::Warning;
            self.warnings.push(Diagnostic { severity, ..Diagnostic::error(span, problem, []) });
        }
    }

    pub(super) fn drop_warnings_outside(&mut self, file: FileId) {
        self.warnings.retain(|warning| warning.file == file);
    }

    pub(super) fn take_errors(&mut self) -> Vec<Diagnostic> {
        std::mem::take(&mut self.errors)
    }

    /// Whether further errors would be dropped.
    pub(crate) fn is_full(&self) -> bool {
        self.errors.len() >= Diagnostic::MOST
    }

    pub(crate) fn error_count(&self) -> usize {
        self.errors.len()
    }

    /// Errors and warnings in the order of the source.
    pub(crate) fn sorted(&self) -> Vec<&Diagnostic> {
        let mut all: Vec<_> = self.errors.iter().chain(&self.warnings).collect();
        all.sort_by_key(|diagnostic| diagnostic.span.start);
        all
    }
}

impl Diagnostic {
    /// More errors than this, or more warnings, help nobody and take long to word.
    pub(super) const MOST: usize = 100;

    pub(super) fn error(
        span: Span,
        problem: impl Into<Message>,
        fixes: impl IntoIterator<Item = Fix>,
    ) -> Self {
        Self {
            severity: Severity::Error,
            file: span.file(),
            span: span.range(),
            message: problem.into(),
            notes: Vec::new(),
            fixes: fixes.into_iter().collect(),
        }
    }

    /// Whether its message is the one with this id.
    pub(super) fn is(&self, id: &str) -> bool {
        self.message.id() == id
    }

    /// A run-time error, with the helper calls that led to it. Repeated calls are counted.
    pub(crate) fn of_fault<'a>(fault: &Fault, file: impl Fn(FileId) -> &'a Source) -> Self {
        let groups: Vec<_> = fault.calls.chunk_by(|a, b| a == b).collect();
        let note = |group: &&[(String, Span)]| {
            let (helper, from) = &group[0];
            let call = Message::new("report-called").with("helper", helper.as_str());
            call.with("line", file(from.file()).label_of(*from)).with("times", group.len())
        };
        let mut notes: Vec<_> = groups.iter().take(LISTED_CALLS).map(note).collect();
        if groups.len() > LISTED_CALLS {
            let count: usize = groups[LISTED_CALLS..].iter().map(|group| group.len()).sum();
            notes.push(Message::new("report-more-calls").with("count", count));
        }
        Self {
            severity: Severity::Error,
            file: fault.span.file(),
            span: fault.span.range(),
            message: fault.message.clone(),
            notes,
            fixes: fault.fixes.clone(),
        }
    }

    /// The number, from 1, of its line in the file that it is about.
    pub(crate) fn line_in(&self, source: &Source) -> usize {
        source.line_of(Span::new(self.file, self.span.clone()))
    }

    /// The message with the file, the line and the column, and the line itself with a mark.
    pub(crate) fn render(&self, file: &str, source: &Source, language: Language) -> String {
        let number = self.line_in(source);
        let line = source.line_index().row(number - 1);
        let (before, after) = source[line.clone()].split_at(self.span.start - line.start);
        let after: String = after.chars().take(QUOTED_CHARACTERS).collect();
        let column = before.chars().count() + 1;
        let before: String =
            before.chars().skip(column.saturating_sub(QUOTED_CHARACTERS + 1)).collect();
        let marked = before.len()..before.len() + self.span.len().min(after.len());
        let (level, title) = match self.severity {
            Severity::Error => (Level::ERROR, "report-error"),
            Severity::Warning => (Level::WARNING, "report-warning"),
        };
        let title = level.with_name(language.say(title)).primary_title(self.message.text(language));
        // A line whose start is cut off would give a wrong column, so its place is given apart.
        let is_cut = column > QUOTED_CHARACTERS;
        let origin = is_cut.then(|| Origin::path(file).line(number).char_column(column));
        let line =
            Snippet::source(before + &after).line_start(number).path((!is_cut).then_some(file));
        let line = line.annotation(AnnotationKind::Primary.span(marked));
        let notes =
            self.notes.iter().map(|note| Level::NOTE.no_name().message(note.text(language)));
        let fixes = self.fixes.iter().enumerate().map(|(index, fix)| {
            let lines = fix.lines(source);
            if lines.is_empty() {
                return Level::HELP.no_name().message(language.say("report-delete"));
            }
            let name = language.say(if index == 0 { "report-write" } else { "report-or" });
            Level::HELP.with_name(name).message(lines.join("\n"))
        });
        let group =
            Group::with_title(title).elements(origin).element(line).elements(fixes).elements(notes);
        Renderer::plain().render(&[group])
    }
}
