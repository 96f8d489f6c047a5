//! Gathers the pieces and the slots of one row.

use crate::core::bank::Assets;
use crate::core::locale::Word;
use crate::core::script::Script;
use crate::core::script::structure::{Kind, Level, Name};
use crate::core::source::Span;
use crate::studio::icons::names::Names;
use crate::studio::icons::row::{
    Addition, Extra, Face, Holds, Picker, Piece, Role, Row, Slot, SlotRule,
};
use std::ops::Range;
use std::sync::Arc;

pub(super) struct Reader<'a> {
    pub(super) script: &'a Script,
    pub(super) names: &'a Names,
    pub(super) assets: &'a Assets,
    pub(super) row: Row,
    /// The innermost slot that is open.
    pub(super) inside: Option<usize>,
}

impl SlotRule {
    pub(super) fn of(kind: Kind) -> Self {
        Self { kind, needs: Level::Or, title: None, picker: None }
    }

    pub(super) fn any() -> Self {
        Self::of(Kind::Any)
    }

    pub(super) fn picked(self, picker: Option<Picker>) -> Self {
        Self { picker, ..self }
    }

    pub(super) fn needing(self, needs: Level) -> Self {
        Self { needs, ..self }
    }
}

pub(super) fn between(before: Span, after: Span) -> Range<usize> {
    before.end()..after.start()
}

/// The bytes that go with one of several things that stand apart by commas.
pub(super) fn with_comma(spans: &[Span], index: usize) -> Range<usize> {
    let own = spans[index].range();
    match (index.checked_sub(1), spans.get(index + 1)) {
        (Some(before), _) => spans[before].end()..own.end,
        (None, Some(after)) => own.start..after.start(),
        (None, None) => own,
    }
}

impl<'a> Reader<'a> {
    pub(super) fn finish(mut self, comment: Option<&str>) -> Row {
        let Some(comment) = comment else { return self.row };
        let end =
            self.row.line.start + self.script.source()[self.row.line.clone()].trim_end().len();
        let (span, has_code) = (end - comment.len()..end, self.row.role != Role::Blank);
        if !has_code {
            Arc::make_mut(&mut self.row.pieces).clear();
            self.start(Role::Alone, Face::Badge("comment"));
        }
        let slot = self.slot(Holds::Comment, span, SlotRule::any(), |reader| {
            reader.words(comment, Face::Comment)
        });
        self.row.slots[slot].removal = has_code.then_some(self.row.code.end..end);
        self.row
    }

    pub(super) fn put(&mut self, face: Face) {
        Arc::make_mut(&mut self.row.pieces).push(Piece { face, slot: self.inside });
    }

    pub(super) fn words(&mut self, text: &str, face: fn(String) -> Face) {
        text.split_inclusive(' ').for_each(|word| self.put(face(word.to_owned())));
    }

    pub(super) fn start(&mut self, role: Role, face: Face) {
        match face {
            Face::Word(word) => self.row.id = word,
            Face::Badge(id) => self.row.id = Word::Id(id),
            _ => {}
        }
        self.row.role = role;
        self.put(face);
    }

    /// Adds a slot around whatever `fill` adds, and gives its index.
    pub(super) fn slot(
        &mut self,
        holds: Holds,
        span: Range<usize>,
        place: SlotRule,
        fill: impl FnOnce(&mut Self),
    ) -> usize {
        let (index, first, parent) = (self.row.slots.len(), self.row.pieces.len(), self.inside);
        let (pieces, level) = (first..first, Level::Atom);
        self.row.slots.push(Slot { holds, span, pieces, parent, place, level, removal: None });
        self.inside = Some(index);
        fill(self);
        self.inside = parent;
        self.row.slots[index].pieces.end = self.row.pieces.len();
        index
    }

    pub(super) fn leaf(&mut self, holds: Holds, span: Range<usize>, face: Face) -> usize {
        self.slot(holds, span, SlotRule::any(), |reader| reader.put(face))
    }

    pub(super) fn name(&mut self, holds: Holds, name: &Name) -> usize {
        self.leaf(holds, name.span.range(), Face::Name(name.text.clone()))
    }

    pub(super) fn offer(&mut self, extra: Extra, at: usize, around: [&'static str; 2]) {
        // A row of steps would be all buttons; the tools offer this addition too.
        if self.row.id != Word::Id("step") {
            self.put(Face::Add(self.row.additions.len()));
        }
        self.row.additions.push(Addition { extra, at, around });
    }
}
