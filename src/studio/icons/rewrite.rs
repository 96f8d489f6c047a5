//! The changes inside one line: of a value, an operator, a name or a comment.

use crate::core::script::Script;
use std::ops::Range;

use super::arrange::indented;
use super::catalogue::{Entry, Wrapper};
use super::change::{Care, Change};
use super::outline::Outline;
use super::phrases::{Outcome, Phrase, Phrasebook};
use super::row::{Addition, Defined, Extra, Face, Family, Holds, Picker, Row, Slot};
use crate::core::locale::{Keyword, Language, Message, Words, fold};
use crate::core::script::Glossary;
use crate::core::script::assist::is_word_letter;
use crate::core::script::structure::{Header, Statement, parse};

/// One slot of a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Spot {
    pub(super) row: usize,
    pub(super) slot: usize,
}

impl Outline {
    pub(super) fn slot(&self, spot: Spot) -> &Slot {
        &self.rows[spot.row].slots[spot.slot]
    }

    pub(super) fn parent(&self, spot: Spot) -> Option<Spot> {
        self.slot(spot).parent.map(|slot| Spot { slot, ..spot })
    }

    /// The slots of the x and the y that a slot is one of.
    pub(super) fn coordinates(&self, spot: Spot) -> Option<[Spot; 2]> {
        let (own, slots) = (self.slot(spot), &self.rows[spot.row].slots);
        let Some(Picker::Place { is_y, .. }) = own.place.picker else { return None };
        let is_beside = |slot: &usize| slots[*slot].parent == own.parent;
        let slot = if is_y {
            (0..spot.slot).rfind(is_beside)
        } else {
            (spot.slot + 1..slots.len()).find(is_beside)
        }?;
        let other = Spot { slot, ..spot };
        (slots[slot].holds == Holds::Value).then_some(if is_y {
            [other, spot]
        } else {
            [spot, other]
        })
    }

    pub(super) fn phrasebook(&self, spot: Spot) -> Phrasebook<'_> {
        Phrasebook::new(self, self.slot(spot).span.start)
    }

    pub(super) fn written(&self, slot: &Slot) -> &str {
        &self.source()[slot.span.clone()]
    }

    fn phrase(&self, slot: &Slot) -> Phrase {
        Phrase { text: self.written(slot).to_owned(), level: slot.level }
    }

    /// Replaces bytes, with a space wherever the new text would run into a neighbouring word, or
    /// would be taken for the brackets of a call.
    fn spaced(&self, bytes: Range<usize>, text: &str) -> Change {
        let space = |needed: bool| if needed && !text.is_empty() { " " } else { "" };
        let is_glued =
            self.source()[..bytes.start].ends_with(is_word_letter) && !text.starts_with(' ');
        let after =
            space(self.source()[bytes.end..].starts_with(is_word_letter) && !text.ends_with(' '));
        Change::of(bytes, format!("{}{text}{after}", space(is_glued))).with(Care::SameStatements)
    }

    pub(super) fn setting(&self, spot: Spot, value: &Phrase) -> Change {
        let slot = self.slot(spot);
        self.spaced(slot.span.clone(), &value.at(slot.place.needs))
    }

    /// Puts an entry of the palette in a slot, or around what is there.
    pub(super) fn choosing(&self, spot: Spot, entry: &Entry) -> Outcome<Change> {
        let slot = self.slot(spot);
        match (slot.holds, entry) {
            (Holds::Operator(_), Entry::Operator(wrapper)) => self.swapping(spot, wrapper),
            (Holds::Member, Entry::Field(name)) => Ok(self.spaced(slot.span.clone(), name)),
            (Holds::Member, Entry::Method(own)) | (Holds::Type, Entry::New(own)) => {
                Ok(self.spaced(slot.span.clone(), &own.name))
            }
            (Holds::Value | Holds::Target, _) => {
                let value = self.phrasebook(spot).value(entry, Some(&self.phrase(slot)))?;
                Ok(self.setting(spot, &value))
            }
            _ => Err(Message::new("icons-does-not-fit")),
        }
    }

    /// Changes an operator. Its two sides stay its sides, whatever brackets that takes.
    fn swapping(&self, spot: Spot, wrapper: &Wrapper) -> Outcome<Change> {
        let (slot, row) = (self.slot(spot), &self.rows[spot.row]);
        let whole = self.parent(spot).ok_or_else(|| Message::new("icons-does-not-fit"))?;
        let sides: Vec<_> = row.operands(whole.slot).map(|side| self.phrase(side)).collect();
        Ok(match (slot.holds, &sides[..]) {
            (Holds::Operator(Family::Comparison), _) => self.sign_setting(spot, wrapper.text),
            (_, [left, .., right] | [left @ right]) => {
                self.setting(whole, &self.phrasebook(spot).join(left, wrapper, right))
            }
            (_, []) => Change::default(),
        })
    }

    pub(super) fn sign_setting(&self, spot: Spot, sign: &str) -> Change {
        Change::of(self.slot(spot).span.clone(), format!(" {sign} ")).with(Care::SameStatements)
    }

    /// Puts one of a value's parts in its place, and in that of the brackets around it.
    fn keeping(&self, mut whole: Spot, part: &Slot) -> Change {
        let is_bracket = |outer: &Spot| {
            let pieces = &self.rows[outer.row].pieces[self.slot(*outer).pieces.clone()];
            pieces[1].face == Face::Sign("(") && pieces[1].slot == Some(outer.slot)
        };
        while let Some(outer) = self.parent(whole).filter(is_bracket) {
            whole = outer;
        }
        self.setting(whole, &self.phrase(part))
    }

    /// Leaves only the first part of a value that has parts.
    pub(super) fn peeling(&self, spot: Spot) -> Option<Change> {
        Some(self.keeping(spot, self.rows[spot.row].operands(spot.slot).next()?))
    }

    /// Takes out what is optional, or one side of an operator together with the operator.
    pub(super) fn dropping(&self, spot: Spot) -> Option<Change> {
        let (slot, row) = (self.slot(spot), &self.rows[spot.row]);
        if let Some(bytes) = &slot.removal {
            return Some(Change::of(bytes.clone(), "").with(Care::SameStatements));
        }
        let whole = self.parent(spot)?;
        let is_operator = |part: &Slot| matches!(part.holds, Holds::Operator(_));
        row.slots.iter().find(|part| part.parent == slot.parent && is_operator(part))?;
        let mut others = row.operands(whole.slot).filter(|side| side.span != slot.span);
        let (kept, next) = (others.next()?, others.last());
        Some(match next.filter(|_| !is_operator(slot)) {
            Some(_) => Change::of(slot.span.start..kept.span.start, ""),
            None => self.keeping(whole, kept),
        })
    }

    pub(super) fn adding(&self, row: &Row, addition: &Addition) -> Outcome<Change> {
        let mut book = Phrasebook::new(self, addition.at);
        let text = match &addition.extra {
            Extra::Arguments(command, given) => book.further_arguments(command, *given)?.join(", "),
            Extra::Argument(_) => "1".to_owned(),
            Extra::Value => self.last_element(row, addition).unwrap_or("1").to_owned(),
            Extra::Key => book.fill("%key")?,
            Extra::Parameter => book.fresh_name("parameter"),
            Extra::By => book.fill("by 2")?,
            Extra::Else => indented(&book.fill(Keyword::Else.id())?, row.depth),
            Extra::ElseIf => indented(&book.fill("else if ahead = @3")?, row.depth),
            Extra::End => {
                let foot = indented(&book.fill("end\n")?, row.depth);
                let at = self.rows[row.statement.end - 1].line.end;
                return Ok(Change::of(at..at, format!("\n{}", foot.trim_end())));
            }
        };
        let [before, after] = addition.around;
        Ok(Change::of(addition.at..addition.at, format!("{before}{text}{after}")))
    }

    /// A list grows by one more of what it has.
    fn last_element(&self, row: &Row, addition: &Addition) -> Option<&str> {
        let is_last = |slot: &&Slot| slot.span.end == addition.at && slot.removal.is_some();
        row.slots.iter().find(is_last).map(|slot| self.written(slot))
    }

    /// Gives every call of a helper the argument for its new parameter.
    pub(super) fn completing_calls(&self, header: &Row) -> Change {
        let helper = header.slots.first().map(|name| fold(self.written(name)));
        let additions = self.rows.iter().flat_map(|row| &row.additions);
        let missing = additions.filter(|addition| {
            matches!(&addition.extra, Extra::Argument(name) if Some(name) == helper.as_ref())
        });
        missing.fold(Change::default(), |change, Addition { at, around: [before, after], .. }| {
            change.and(*at..*at, format!("{before}1{after}"))
        })
    }

    /// Gives a defined name another spelling, wherever it means the same thing.
    pub(super) fn renaming(&self, spot: Spot, name: &str) -> Outcome<Change> {
        let (slot, row, name) = (self.slot(spot), &self.rows[spot.row], name.trim());
        let tree = parse(&format!("object {name}"), Language::English).map(|(tree, _)| tree);
        let is_name = tree.is_some_and(|tree| {
            matches!(&tree.statements[..], [Statement::Block(block)]
            if matches!(&block.parts[0].header, Header::Object(read) if read.text == name))
        });
        if !is_name {
            return Err(Message::new("icons-not-a-name"));
        }
        let (old, new) = (fold(self.written(slot)), fold(name));
        let helper =
            self.blocks_at(spot.row + 1).find(|block| self.rows[*block].id == Keyword::Helper);
        let is_method = row.parent.is_some_and(|block| self.rows[block].id == Keyword::Object);
        let (scope, space) = match (slot.holds, helper) {
            (Holds::Definition(Defined::Type), _) => (0..self.rows.len(), Space::Types),
            (Holds::Definition(Defined::Helper), _) if is_method => {
                (0..self.rows.len(), Space::Members)
            }
            (Holds::Definition(Defined::Helper | Defined::Constant), _) => {
                (0..self.rows.len(), Space::Plain)
            }
            (Holds::Definition(Defined::Counter | Defined::Element), None) => {
                (row.statement.clone(), Space::Plain)
            }
            (_, Some(helper)) => (self.rows[helper].statement.clone(), Space::Plain),
            (_, None) => (0..self.rows.len(), Space::Plain),
        };
        let is_word = space == Space::Plain
            && (Words::of(self.language()).id(&new).is_some() || self.names.is_global(&new));
        let mut change = Change::default().with(Care::SameStatements);
        for (bytes, folded) in scope.flat_map(|row| self.mentions(row, space)) {
            if new != old && (folded == new || is_word) {
                return Err(Message::new("icons-name-taken").with("name", name));
            } else if folded == old {
                change = change.and(bytes, name);
            }
        }
        Ok(change)
    }

    /// Where a row has the program's own names and items' names of one space, and what they are.
    fn mentions(&self, row: usize, space: Space) -> impl Iterator<Item = (Range<usize>, String)> {
        let row = &self.rows[row];
        let in_object = row.parent.is_some_and(|block| self.rows[block].id == Keyword::Object);
        row.pieces.iter().filter_map(move |piece| {
            let slot = piece.slot.map(|slot| &row.slots[slot]);
            let name = match (&piece.face, slot) {
                (Face::Name(name), _) => name,
                (Face::Item(_), Some(slot)) => self.written(slot),
                _ => return None,
            };
            let own_space = match slot.map(|slot| slot.holds) {
                Some(Holds::Type | Holds::Definition(Defined::Type)) => Space::Types,
                Some(Holds::Member) => Space::Members,
                Some(Holds::Target | Holds::Definition(Defined::Helper)) if in_object => {
                    Space::Members
                }
                _ => Space::Plain,
            };
            let start = slot.map_or(row.code.start, |slot| slot.span.start);
            (own_space == space).then(|| (start..start + name.len(), fold(name)))
        })
    }

    /// The words of a comment, without the sign that starts it.
    pub(super) fn comment_text(&self, spot: Spot) -> &str {
        let written = self.written(self.slot(spot));
        written.strip_prefix("//").or(written.strip_prefix('#')).unwrap_or(written).trim_start()
    }

    pub(super) fn commenting(&self, spot: Spot, text: &str) -> Change {
        let slot = self.slot(spot);
        let sign = if self.written(slot).starts_with('#') { "#" } else { "//" };
        Change::of(slot.span.clone(), format!("{sign} {text}").trim_end())
    }

    pub(super) fn translating(&self, to: Language) -> Outcome<Change> {
        let script = Script::preferring(self.language(), self.source(), &self.assets, &[]);
        let text = script.translate(to, &self.assets, &Glossary::default());
        let text = text.ok_or_else(|| Message::new("icons-mend-first"))?;
        Ok(Change::of(0..self.source().len(), text).with(Care::Translation))
    }
}

/// Names in different spaces never clash.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Space {
    Plain,
    Members,
    Types,
}
