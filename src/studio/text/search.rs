//! Finds and replaces text, whatever its case and diacritics.

use std::collections::HashMap;
use std::ops::Range;

use super::cursor::Cursor;
use super::edit::{Edit, Edited, check_length};
use crate::core::canvas::Rect;
use crate::core::locale::{Message, fold};
use crate::studio::document::Document;
use crate::ui::theme::{self, BUTTON, CODE, GAP, NOTE};
use crate::ui::{Action, Align, Event, Field, Finish, Icon, Key, Look, Ui};

const NEXT: Action = Action::new("text-next", Icon("6,9 12,15 18,9")).key(Key::Control('g'));
const PREVIOUS: Action =
    Action::new("text-previous", Icon("6,15 12,9 18,15")).shift_key(Key::Control('g'));
const CLOSE: Action = Action::new("ui-close", Icon::CLOSE);

const REPLACE: (&str, Icon) = ("text-replace", Icon::TICK);
const REPLACE_ALL: (&str, Icon) = ("text-replace-all", Icon("2,13 6,17 15,7; 11,16 12,17 22,7"));
const ROW: i32 = BUTTON + 4;
pub(super) const HEIGHT: i32 = 2 * ROW + 4;
const LABEL_WIDTH: i32 = 100;
/// What stands to the right of the fields.
const BUTTONS_WIDTH: i32 = 240;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Part {
    Wanted,
    Replacement,
}

/// What the user asks of the search.
#[derive(Clone, Copy, Debug)]
pub(super) enum Request {
    /// The first match from the selection's start on.
    Nearest,
    Next,
    Previous,
    Replace,
    ReplaceAll,
}

#[derive(Default)]
pub(super) struct Search {
    pub(super) is_open: bool,
    /// The field that has the keyboard.
    pub(super) focus: Option<Part>,
    fields: [Field; 2],
    matches: Vec<Range<usize>>,
    /// The revision and the words that the matches are of.
    found_for: Option<(u64, String)>,
}

/// The text with each letter in its plainest form, letter for letter.
fn plain(text: &str) -> String {
    let mut known = HashMap::new();
    let plain = |letter: char| match letter.is_ascii() {
        true => letter.to_ascii_lowercase(),
        false => *known
            .entry(letter)
            .or_insert_with(|| fold(&letter.to_string()).chars().next().unwrap_or(letter)),
    };
    text.chars().map(plain).collect()
}

fn find_all(text: &str, wanted: &str) -> Vec<Range<usize>> {
    if wanted.is_empty() {
        return Vec::new();
    }
    let (folded, wanted) = (plain(text), plain(wanted));
    let (mut letters, mut own, mut passed) = (text.chars().zip(folded.chars()), 0, 0);
    let mut own_byte = |byte: usize| {
        while passed < byte
            && let Some((letter, plain)) = letters.next()
        {
            (own, passed) = (own + letter.len_utf8(), passed + plain.len_utf8());
        }
        own
    };
    folded.match_indices(&wanted).map(|(at, _)| own_byte(at)..own_byte(at + wanted.len())).collect()
}

impl Search {
    /// Opens the bar to look for the selected text, or for the same as last time.
    pub(super) fn open(&mut self, selected: &str) {
        let old = self.fields[0].text().to_owned();
        let mut field = Field::default();
        field.insert(if selected.is_empty() || selected.contains('\n') { &old } else { selected });
        self.fields[0] = Field::new(field.text());
        (self.is_open, self.focus) = (true, Some(Part::Wanted));
    }

    pub(super) fn close(&mut self) {
        (self.is_open, self.focus, self.found_for) = (false, None, None);
        self.matches = Vec::new();
    }

    pub(super) fn focused_field(&mut self) -> Option<&mut Field> {
        self.focus.map(|part| &mut self.fields[part as usize])
    }

    pub(super) fn update(&mut self, document: &Document) {
        let key = Some((document.revision(), self.fields[0].text().to_owned()));
        if self.is_open && self.found_for != key {
            (self.matches, self.found_for) =
                (find_all(document.text(), self.fields[0].text()), key);
        }
    }

    /// The matches that reach into some bytes.
    pub(super) fn matches_in(&self, bytes: Range<usize>) -> &[Range<usize>] {
        let rest = &self.matches[self.matches.partition_point(|found| found.end <= bytes.start)..];
        &rest[..rest.partition_point(|found| found.start < bytes.end)]
    }

    fn index_of(&self, selection: &Range<usize>) -> Option<usize> {
        let index = self.matches.binary_search_by_key(&selection.start, |found| found.start).ok();
        index.filter(|index| self.matches[*index] == *selection)
    }

    /// Does what is asked, and gives what there is to say about it.
    pub(super) fn serve(&mut self, request: Request, edit: &mut Edit<'_>) -> Option<Message> {
        self.update(edit.document);
        let (count, selection) = (self.matches.len(), edit.cursor.selection());
        let replaced = match request {
            Request::ReplaceAll => self.replace_all(edit),
            Request::Replace if self.index_of(&selection).is_some() => {
                edit.insert(self.fields[1].text())
            }
            _ => Ok(()),
        };
        self.update(edit.document);
        let selection = edit.cursor.selection();
        let first_from = |byte: usize| self.matches.partition_point(|found| found.start < byte);
        let index = match (replaced, request) {
            (Err(refusal), _) => return Some(refusal.into()),
            (_, Request::ReplaceAll) => {
                return Some(Message::new("text-replaced").with("count", count));
            }
            (_, Request::Next) => first_from(selection.end),
            (_, Request::Previous) => {
                first_from(selection.start) + self.matches.len().saturating_sub(1)
            }
            (_, Request::Nearest | Request::Replace) => first_from(selection.start),
        };
        let found = index.checked_rem(self.matches.len()).map(|index| self.matches[index].clone());
        let found = found.unwrap_or(selection.start..selection.start);
        *edit.cursor = Cursor::new(found.start, found.end);
        None
    }

    fn replace_all(&self, edit: &mut Edit<'_>) -> Edited {
        let (text, replacement) = (edit.document.text(), self.fields[1].text());
        let Some(first) = self.matches.first().map(|found| found.start) else { return Ok(()) };
        let (mut new, mut end) = (String::new(), first);
        for found in &self.matches {
            new.extend([&text[end..found.start], replacement]);
            end = found.end;
            check_length(text.len(), new.len())?;
        }
        edit.put(first..end, &new)
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui<'_>,
        area: Rect,
        selection: &Range<usize>,
        has_keyboard: bool,
    ) -> Option<Request> {
        ui.fill(area, theme::SHADE);
        let (mut rows, mut request) = (area.padded(6, 2), None);
        let wanted = self.fields[0].text().to_owned();
        if has_keyboard && self.focus.is_some() && ui.key(Key::Tab) {
            let is_first = self.focus == Some(Part::Wanted);
            self.focus = Some(if is_first { Part::Replacement } else { Part::Wanted });
        }
        let entered = if ui.shell.modifiers.shift { Request::Previous } else { Request::Next };
        let parts = [
            (Part::Wanted, "text-find-what", entered),
            (Part::Replacement, "text-replace-with", Request::Replace),
        ];
        let is_roomy = area.width >= LABEL_WIDTH + 2 * BUTTONS_WIDTH - 100;
        let buttons_width = if is_roomy { BUTTONS_WIDTH } else { 4 * ROW + GAP };
        let [mut upper, mut lower] = parts.map(|(part, name, entered)| {
            let mut row = rows.cut_top(ROW).padded(0, 2);
            if is_roomy {
                ui.label(&ui.say(name), row.cut_left(LABEL_WIDTH).padded(2, 0), NOTE, Align::Left);
            }
            let (buttons, place) = (row.cut_right(buttons_width), row);
            ui.landmark(name, place);
            if matches!(ui.event(), Some(Event::Press(_))) && ui.under_mouse(place) {
                self.focus = Some(part);
            }
            let is_focused = has_keyboard && self.focus == Some(part);
            match self.fields[part as usize].show(ui, place, CODE, is_focused) {
                Some(Finish::Accepted) => request = Some(entered),
                Some(Finish::Cancelled) => self.close(),
                None => {}
            }
            if !is_roomy && self.fields[part as usize].text().is_empty() {
                ui.value(&ui.say(name), place.padded(GAP, 0), NOTE);
            }
            buttons
        });
        if ui.tool_right(&mut upper, CLOSE, Look::Plain) {
            self.close();
        }
        let look = Look::Plain.usable_if(!self.matches.is_empty());
        for (action, asked) in [(NEXT, Request::Next), (PREVIOUS, Request::Previous)] {
            request = request.or(ui.tool_right(&mut upper, action, look).then_some(asked));
        }
        if !wanted.is_empty() {
            let count = match (self.index_of(selection), self.matches.len()) {
                (_, 0) => ui.say("text-not-found"),
                (Some(index), count) => format!("{} / {count}", index + 1),
                (None, count) => format!("{count}×"),
            };
            let ink = if self.matches.is_empty() { theme::ERROR } else { theme::FAINT };
            upper.cut_left(GAP);
            ui.value(&count, upper, NOTE.coloured(ink));
        }
        for ((name, icon), asked) in
            [(REPLACE, Request::Replace), (REPLACE_ALL, Request::ReplaceAll)]
        {
            let place = lower.cut_left(buttons_width / 2).cut_right(buttons_width / 2 - 4);

            let is_clicked = if is_roomy {
                ui.button(place, None, &ui.say(name), look)
            } else {
                ui.tool(place, Action::new(name, icon), look)
            };
            request = request.or(is_clicked.then_some(asked));
        }
        request.or((self.fields[0].text() != wanted).then_some(Request::Nearest))
    }
}
