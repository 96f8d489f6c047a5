//! A program being edited. Icons and text are two views of it, and share its undo.

use std::collections::{BTreeSet, VecDeque};
use std::ops::Range;
use std::rc::Rc;
use std::time::Duration;

use super::code::Lit;
use crate::core::bank::Assets;
use crate::core::locale::Language;
use crate::core::run::Fix;
use crate::core::script::Script;
use crate::core::source::LineIndex;
use crate::core::stage::Stage;

/// The oldest steps are forgotten when the texts of all of them pass this many bytes.
const MOST_UNDO_BYTES: usize = 32 << 20;

pub(super) struct Document {
    text: String,
    lines: LineIndex,
    assets: Rc<Assets>,
    /// The language of a program whose words do not settle it yet.
    preferred: Language,
    script: Option<Rc<Script>>,
    revision: u64,
    edits: u64,
    done: VecDeque<Step>,
    /// What the edits in `done` take up.
    done_bytes: usize,
    undone: Vec<Step>,
    /// The lines, from 1, before which a run pauses. They move with the text.
    pub(super) breakpoints: BTreeSet<usize>,
    /// The last edit is one that must leave the program in its language, which has yet to be checked.
    pub(super) must_keep_language: bool,
}

/// Edits that are undone together, in the order they were made.
type Step = Vec<Edit>;

struct Edit {
    at: usize,
    removed: String,
    inserted: String,
}

fn size(edits: &[Edit]) -> usize {
    edits.iter().map(|edit| size_of::<Edit>() + edit.removed.len() + edit.inserted.len()).sum()
}

/// What a view shows of a run besides the program.
#[derive(Clone, Debug, Default)]
pub(super) struct RunView {
    pub(super) lit: Lit,
    /// What the program has made of the stage, if that is known.
    pub(super) stage: Option<Rc<Stage>>,
    /// Keys are the view's, and not the running program's.
    pub(super) has_keyboard: bool,
}

impl Document {
    pub(super) fn new(text: String, assets: Assets, preferred: Language) -> Self {
        let (done, undone, breakpoints) = Default::default();
        Self {
            lines: LineIndex::new(&text),
            text,
            assets: Rc::new(assets),
            preferred,
            script: None,
            revision: 0,
            edits: 0,
            done,
            done_bytes: 0,
            undone,
            breakpoints,
            must_keep_language: false,
        }
    }

    pub(super) fn text(&self) -> &str {
        &self.text
    }

    /// Rows are lines counted from 0. There is one after the last line end too.
    pub(super) fn row_count(&self) -> usize {
        self.lines.row_count()
    }

    pub(super) fn line_index(&self) -> &LineIndex {
        &self.lines
    }

    pub(super) fn row_at(&self, byte: usize) -> usize {
        self.lines.row_at(byte)
    }

    /// The bytes of a row, without its line end. Past the last row there are none.
    pub(super) fn row(&self, row: usize) -> Range<usize> {
        self.lines.row(row)
    }

    pub(super) fn row_text(&self, row: usize) -> &str {
        &self.text[self.row(row)]
    }

    /// A number that changes whenever the text or the assets do.
    pub(super) fn revision(&self) -> u64 {
        self.revision
    }

    /// The same for the text alone.
    pub(super) fn edits(&self) -> u64 {
        self.edits
    }

    pub(super) fn assets(&self) -> Rc<Assets> {
        Rc::clone(&self.assets)
    }

    pub(super) fn set_assets(&mut self, assets: Assets) {
        self.assets = Rc::new(assets);
        (self.script, self.revision) = (None, self.revision + 1);
    }

    /// The text's tree and diagnostics, worked out once for each revision.
    pub(super) fn script(&mut self) -> Rc<Script> {
        let read = || Rc::new(Script::preferring(self.preferred, &self.text, &self.assets, &[]));
        Rc::clone(self.script.get_or_insert_with(read))
    }

    /// Gives work that reads the text as it is now, on any thread.
    pub(super) fn reader(&self) -> impl Fn() -> (Script, Assets) + Send + use<> {
        let (preferred, text, assets) =
            (self.preferred, self.text.clone(), Assets::clone(&self.assets));
        move || (Script::preferring(preferred, &text, &assets, &[]), assets.clone())
    }

    /// Takes what a [`Self::reader`] of this revision has read.
    pub(super) fn learn(&mut self, script: Script) -> Rc<Script> {
        Rc::clone(self.script.insert(Rc::new(script)))
    }

    /// How long the editing should have rested before [`Self::script`] is worth its time. The
    /// longest program is slow to read, so a moment's thought must not set that off.
    pub(super) fn pause(&self) -> Duration {
        Duration::from_millis(900) + Duration::from_micros(self.text.len() as u64)
    }

    /// Replaces some bytes, as a step of its own.
    pub(super) fn replace(&mut self, range: Range<usize>, text: &str) {
        if self.text[range.clone()] != *text {
            self.done.push_back(Step::new());
            self.amend(range, text);
        }
    }

    /// Replaces some bytes, as a part of the last step.
    pub(super) fn amend(&mut self, range: Range<usize>, text: &str) {
        let edit = Edit {
            at: range.start,
            removed: self.text[range.clone()].to_owned(),
            inserted: text.to_owned(),
        };
        self.apply(range, text);
        self.undone.clear();
        self.done_bytes += size(std::slice::from_ref(&edit));
        match self.done.back_mut() {
            Some(step) => step.push(edit),
            None => self.done.push_back(vec![edit]),
        }
        while self.done_bytes > MOST_UNDO_BYTES && self.done.len() > 1 {
            self.done_bytes -= self.done.pop_front().map_or(0, |step| size(&step));
        }
    }

    /// Applies a fix as one step, and gives the place where its first edit ends.
    pub(super) fn mend(&mut self, fix: &Fix) -> usize {
        self.done.push_back(Step::new());
        fix.edits().iter().rev().for_each(|(bytes, text)| self.amend(bytes.clone(), text));
        fix.edits().first().map_or(0, |(bytes, text)| bytes.start + text.len())
    }

    /// Makes the text this one, as one step that changes only what differs.
    pub(super) fn set_text(&mut self, text: &str) {
        let same = |pair: &(char, char)| pair.0 == pair.1;
        let start: usize = self
            .text
            .chars()
            .zip(text.chars())
            .take_while(same)
            .map(|(letter, _)| letter.len_utf8())
            .sum();
        let ends = self.text[start..].chars().rev().zip(text[start..].chars().rev());
        let tail: usize = ends.take_while(same).map(|(letter, _)| letter.len_utf8()).sum();
        self.replace(start..self.text.len() - tail, &text[start..text.len() - tail]);
    }

    fn apply(&mut self, range: Range<usize>, text: &str) {
        let (first, last) = (self.row_at(range.start) + 1, self.row_at(range.end) + 1);
        self.lines.replace(range.clone(), text);
        let added = self.lines.number_at(range.start + text.len()) - first;
        // Tidying, indenting and translating rewrite lines where they are.
        if added != last - first {
            // The first line keeps its place unless the edit begins at its very start.
            let pushes_first = self.text[self.row(first - 1).start..range.start].trim().is_empty();
            let moved = |line: usize| match line {
                _ if line < first || line == first && !pushes_first => Some(line),
                _ if line < last => None,
                _ => Some(line - (last - first) + added),
            };
            self.breakpoints = self.breakpoints.iter().copied().filter_map(moved).collect();
        }
        self.text.replace_range(range, text);
        (self.edits, self.must_keep_language) = (self.edits + 1, false);
        (self.script, self.revision) = (None, self.revision + 1);
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Takes back the last step, and gives the place where that happened.
    pub(super) fn undo(&mut self) -> Option<usize> {
        let step = self.done.pop_back()?;
        self.done_bytes -= size(&step);
        step.iter()
            .rev()
            .for_each(|edit| self.apply(edit.at..edit.at + edit.inserted.len(), &edit.removed));
        let place = step.first().map(|edit| edit.at + edit.removed.len());
        self.undone.push(step);
        place
    }

    pub(super) fn redo(&mut self) -> Option<usize> {
        let step = self.undone.pop()?;
        step.iter()
            .for_each(|edit| self.apply(edit.at..edit.at + edit.removed.len(), &edit.inserted));
        let place = step.last().map(|edit| edit.at + edit.inserted.len());
        self.done_bytes += size(&step);
        self.done.push_back(step);
        place
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn document(text: &str) -> Document {
        Document::new(text.to_owned(), Assets::default(), Language::Slovak)
    }

    #[test]
    fn a_step_of_several_edits_is_undone_and_redone_whole() {
        let mut document = document("žába");
        document.set_text("žíla");
        document.replace(0..0, "a");
        document.amend(1..1, "b");
        assert_eq!((document.undo(), document.text()), (Some(0), "žíla"));
        assert_eq!((document.undo(), document.undo(), document.text()), (Some(5), None, "žába"));
        assert_eq!(
            (document.redo(), document.redo(), document.text()),
            (Some(5), Some(2), "abžíla")
        );
    }

    #[test]
    fn breakpoints_stay_with_their_lines() {
        let mut document = document("a\nb\nc\nd\n");
        document.breakpoints = [1, 2, 4].into();
        document.replace(0..0, "new\n");
        document.replace(5..5, "\nafter");
        assert_eq!(document.breakpoints, [2, 4, 6].into());
        document.set_text("new\na\nafter\nc\nd\n");
        assert_eq!(document.breakpoints, [2, 5].into());
    }

    #[test]
    fn words_that_two_languages_share_are_read_in_the_preferred_one() {
        assert_eq!(document("čaruj 2").script().language(), Language::Slovak);
        assert_eq!(document("popojdi").script().language(), Language::Czech);
    }
}
