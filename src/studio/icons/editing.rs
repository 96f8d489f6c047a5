//! What the user can do to whole statements, and where the cursor is afterwards.

use std::ops::Range;

use super::catalogue::Entry;
use super::change::Change;
use super::editor::IconEditor;
use super::outline::Outline;
use super::phrases::{Outcome, Phrasebook};
use super::popup::Popup;
use super::rewrite::Spot;
use super::row::{Extra, Role};
use crate::core::locale::{Keyword, Message, Word};
use crate::core::script::Script;
use crate::studio::document::Document;

impl IconEditor {
    /// Makes a change, and brings the cursor into view in a gap.
    fn edit(
        &mut self,
        change: Outcome<Change>,
        gap: usize,
        document: &mut Document,
    ) -> Option<usize> {
        self.make(change, gap, document).inspect(|_| self.reveals = true)
    }

    pub(super) fn select(&mut self, row: usize, outline: &Outline) {
        (self.anchor, self.selected) = (row, outline.taken_with(row));
        self.move_to(row + 1, outline);
    }

    /// Selects the whole statements that have a line among some rows.
    pub(super) fn select_all_of(&mut self, rows: Range<usize>, outline: &Outline) {
        self.selected = outline.whole(rows);
        self.anchor = self
            .anchor
            .clamp(self.selected.start, self.selected.end.max(self.selected.start + 1) - 1);
        self.move_to(self.selected.end, outline);
    }

    /// Adds what an entry of the palette stands for. A new block goes around several `selected`
    /// statements.
    pub(super) fn insert(&mut self, entry: &Entry, gap: usize, document: &mut Document) {
        let outline = self.outline(document);
        let id =
            if let Entry::Construct(construct) = entry { construct.id } else { Word::Id("call") };
        if let Some((row, addition)) = else_for(&outline, id, gap) {
            return self.add(row, addition, document);
        }
        let (gap, selected) =
            (outline.gap_for([id].into_iter(), gap), outline.whole(self.selected.clone()));
        let lines = match Phrasebook::new(&outline, outline.byte_at(gap)).statement(entry) {
            Ok(lines) => lines,
            Err(refusal) => return self.refusal = Some(refusal),
        };
        let count = lines.lines().count();
        let is_block =
            matches!(entry, Entry::Construct(block) if block.template.ends_with("\nend"));
        let are_several = outline
            .rows
            .get(selected.start)
            .is_some_and(|first| first.statement.end < selected.end);
        if is_block && are_several && gap == selected.end && id != Keyword::Object {
            self.edit(Ok(outline.wrapping(selected, &lines)), gap + 1, document);
            return;
        }
        let is_else = id == Keyword::Else || id == Word::Id("else_if");
        let inside = if is_else { 1 } else { count - usize::from(is_block) };
        let shift = self.edit(Ok(outline.insertion(&lines, gap)), gap + inside, document);
        if let Some(shift) = shift.filter(|_| id == Word::Id("comment")) {
            self.popup =
                Some(Popup::new(&self.outline(document), Spot { row: gap + shift, slot: 0 }));
        }
    }

    /// Gives a row one of its additions.
    pub(super) fn add(&mut self, index: usize, addition: usize, document: &mut Document) {
        let outline = self.outline(document);
        let (row, addition) = (&outline.rows[index], &outline.rows[index].additions[addition]);
        let is_part = matches!(addition.extra, Extra::Else | Extra::ElseIf);
        let gap = 1 + if is_part { outline.row_at(addition.at) } else { index };
        let Some(shift) = self.edit(outline.adding(row, addition), gap, document) else { return };
        if matches!(addition.extra, Extra::Parameter) {
            let outline = self.outline(document);
            let calls = outline.completing_calls(&outline.rows[index + shift]);
            self.refusal = calls.apply(&outline, document, true).err();
        }
    }

    /// Puts lines of text, such as the clipboard's, at the cursor.
    pub(super) fn paste(&mut self, text: &str, document: &mut Document) {
        let outline = self.outline(document);
        let script = Script::preferring(outline.language(), text, &outline.assets, &[]);
        let pasted = Outline::new(script.into(), document.assets());
        let rows = 0..pasted.rows.len();
        if !rows.is_empty() {
            let gap = outline.gap_for(pasted.ids_of(rows.clone()), self.gap);
            self.edit(
                Ok(outline.insertion(&pasted.text_of(rows.clone()), gap)),
                gap + rows.end,
                document,
            );
        }
    }

    /// Moves or copies whole statements to a gap, and selects them there.
    pub(super) fn carry(
        &mut self,
        rows: Range<usize>,
        gap: usize,
        copies: bool,
        document: &mut Document,
    ) {
        let outline = self.outline(document);
        let gap = outline.gap_for(outline.ids_of(rows.clone()), gap);
        if !copies && (rows.start..=rows.end).contains(&gap) {
            return;
        }
        let (change, start) = match copies {
            true => (outline.insertion(&outline.text_of(rows.clone()), gap), gap),
            false => (
                outline.moving(rows.clone(), gap),
                if gap > rows.start { gap - rows.len() } else { gap },
            ),
        };
        let lines = outline.line_at(rows.start)..outline.line_at(rows.end);
        let carried = document.breakpoints.range(lines.clone()).filter(|_| !copies);
        let carried: Vec<_> = carried.map(|line| line - lines.start).collect();
        if let Some(shift) = self.edit(Ok(change), start + rows.len(), document) {
            let first = self.outline(document).line_at(start + shift);
            document.breakpoints.extend(carried.iter().map(|line| first + line));
            (self.anchor, self.selected) = (start + shift, start + shift..self.gap);
        }
    }

    pub(super) fn remove(&mut self, rows: Range<usize>, document: &mut Document) {
        let change = self.outline(document).removal(&rows);
        self.edit(Ok(change), rows.start, document);
    }

    /// Removes what is selected, or else the statement beside the cursor. A block is only selected
    /// at first, so that one key does not take all that is in it unseen.
    pub(super) fn erase(&mut self, beside: Option<usize>, document: &mut Document) {
        let outline = self.outline(document);
        match beside.filter(|row| *row < outline.rows.len()) {
            _ if !self.selected.is_empty() => self.remove(self.selected.clone(), document),
            Some(row) if outline.rows[row].role.is_of_block() => self.select(row, &outline),
            Some(row) => self.remove(row..row + 1, document),
            None => {}
        }
    }

    pub(super) fn unwrap_block(&mut self, document: &mut Document) {
        let outline = self.outline(document);
        let block = outline.rows[self.anchor].statement.clone();
        self.edit(Ok(outline.unwrapping(block.clone())), block.start, document);
    }

    /// Opens the comment of the selected row, which gets one if it has none.
    pub(super) fn comment(&mut self, document: &mut Document) {
        let (outline, mut index) = (self.outline(document), self.anchor);
        let row = &outline.rows[index];
        if row.comment().is_none() {
            let space = if row.code.is_empty() { "" } else { "  " };
            let text =
                format!("{space}// {}", Message::new("icons-new-comment").text(outline.language()));
            let change = Change::of(row.code.end..row.line.end, text);
            index += self.edit(Ok(change), index + 1, document).unwrap_or(0);
        }
        let outline = self.outline(document);
        self.popup = outline.rows[index]
            .comment()
            .map(|slot| Popup::new(&outline, Spot { row: index, slot }));
    }
}

/// The foot of the `if` that a gap is in or just after, and its addition that an entry stands for.
fn else_for(outline: &Outline, id: Word, gap: usize) -> Option<(usize, usize)> {
    let just_after = gap.checked_sub(1).filter(|row| outline.rows[*row].role == Role::Closes);
    let around = outline.block_at(gap).map(|block| outline.rows[block].statement.end - 1);
    just_after.into_iter().chain(around).find_map(|foot| {
        let is_meant = |extra: &Extra| {
            matches!(
                (extra, id),
                (Extra::Else, Word::Keyword(Keyword::Else)) | (Extra::ElseIf, Word::Id("else_if"))
            )
        };
        Some((
            foot,
            outline.rows[foot].additions.iter().position(|addition| is_meant(&addition.extra))?,
        ))
    })
}
