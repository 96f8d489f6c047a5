//! The program as text.

mod analysis;
mod blocks;
mod cursor;
mod edit;
mod page;
mod search;
mod strip;
mod suggestions;
mod tools;

use super::document::{Document, RunView};
use crate::core::canvas::Rect;
use crate::core::locale::Message;
use crate::ui::theme::{self, GAP};
use crate::ui::{Answer, Button, Event, Key, Ui};
use analysis::Analysis;
use cursor::Cursor;
use edit::{Edit, Edited};
use page::{Overlay, Page};
use search::{Request, Search};
use suggestions::{Outcome, Suggestions};
use tools::{Pressed, Tool};

#[derive(Default)]
pub(super) struct TextEditor {
    state: State,
    /// It is made when the editor is first shown.
    analysis: Option<Analysis>,
}

#[derive(Default)]
struct State {
    cursor: Cursor,
    /// The document's revision when this editor last had it.
    revision: u64,
    /// The row that is being typed, whose mistakes are not shown yet.
    typed: Option<usize>,
    page: Page,
    search: Search,
    suggestions: Option<Suggestions>,
    /// The corner of the right click's menu.
    menu: Option<(i32, i32)>,
    /// What there is to say of the last action.
    notice: Option<Message>,
}

/// The editor during one pass.
struct Pass<'a> {
    state: &'a mut State,
    document: &'a mut Document,
    analysis: &'a mut Analysis,
}

impl TextEditor {
    pub(super) fn show(
        &mut self,
        ui: &mut Ui<'_>,
        area: Rect,
        document: &mut Document,
        marks: &RunView,
    ) {
        let analysis = self.analysis.get_or_insert_with(|| Analysis::new(document));
        let mut pass = Pass { state: &mut self.state, document, analysis };
        pass.catch_up(ui);
        ui.enabled_if(pass.state.menu.is_none(), |ui| pass.show(ui, area, marks));
        pass.menu(ui);
        self.state.revision = document.revision();
    }

    /// The byte of the text that the user is at.
    pub(super) fn cursor(&self) -> usize {
        self.state.cursor.caret
    }

    /// Puts the cursor at a byte of the text, and brings it into view.
    pub(super) fn go_to(&mut self, byte: usize) {
        self.state.start_afresh(byte);
        self.state.search.focus = None;
        self.state.page.reveal_caret(true);
    }
}

impl State {
    /// Forgets whatever depends on the text around the cursor.
    fn start_afresh(&mut self, byte: usize) {
        (self.cursor, self.typed, self.suggestions) = (Cursor::at(byte), None, None);
        self.page.stop_dragging();
    }
}

impl Pass<'_> {
    /// Takes in what has happened to the document since the last pass.
    fn catch_up(&mut self, ui: &mut Ui<'_>) {
        let (state, text) = (&mut *self.state, self.document.text());
        let ends = [state.cursor.caret, state.cursor.anchor];
        if state.revision != self.document.revision()
            || !ends.into_iter().all(|end| text.is_char_boundary(end))
        {
            state.start_afresh(text.floor_char_boundary(state.cursor.caret));
        }
        state.typed = state.typed.filter(|row| *row == self.document.row_at(state.cursor.caret));
        state.search.update(self.document);
        self.analysis.update(ui, self.document, state.typed);
    }

    fn show(&mut self, ui: &mut Ui<'_>, area: Rect, marks: &RunView) {
        if matches!(ui.event(), Some(Event::Press(_) | Event::Down { .. })) {
            self.state.notice = None;
        }
        if !marks.has_keyboard {
            self.state.typed = None;
        }
        ui.card(area);
        let mut inside = area.padded(1, 0);
        // Above a keyboard on the screen, the text needs all the room.
        let (has_tools, has_strip) =
            (area.height >= 3 * tools::HEIGHT, area.height >= 4 * strip::HEIGHT);
        let top = inside.cut_top(if has_tools { tools::HEIGHT } else { 0 });
        let bottom = inside.cut_bottom(if has_strip { strip::HEIGHT } else { 0 });
        for y in [top.bottom() - 1, bottom.y] {
            ui.fill(Rect { y, height: 1, ..inside }, theme::EDGE);
        }
        // The list lies over the text, so it is the first to get an event and the last to draw.
        if !ui.draws() {
            self.suggestions(ui, marks.has_keyboard);
        }
        match ui.within(top, |ui| tools::show(ui, top)) {
            Some(Pressed::Tool(tool)) => self.use_tool(ui, tool),
            Some(Pressed::Sign(sign)) => match self.state.search.focused_field() {
                Some(field) => field.insert(&sign.to_string()),
                None => self.type_with(|edit| edit.type_letter(sign)),
            },
            None => {}
        }
        if self.state.search.is_open {
            let (place, selection) =
                (inside.cut_top(search::HEIGHT), self.state.cursor.selection());
            let request = self.state.search.show(ui, place, &selection, marks.has_keyboard);
            request.inspect(|request| self.serve(*request));
        }
        if marks.has_keyboard && self.state.search.focus.is_none() {
            self.keys(ui);
        }
        self.page(ui, inside.padded(2, 3), marks);
        if ui.draws() {
            if has_strip {
                self.strip(ui, bottom.padded(GAP, GAP / 2));
            }
            self.suggestions(ui, marks.has_keyboard);
        }
    }

    fn page(&mut self, ui: &mut Ui<'_>, area: Rect, marks: &RunView) {
        let state = &mut *self.state;
        if matches!(ui.event(), Some(Event::Press(_))) && ui.under_mouse(state.page.view) {
            state.search.focus = None;
        }
        if ui.pressed(area, Button::Right) {
            let (byte, selection) =
                (state.page.byte_at(self.document, ui.mouse()), state.cursor.selection());
            if !(selection.start..=selection.end).contains(&byte) {
                state.start_afresh(byte);
            }
            state.menu = Some(ui.mouse());
        }
        let has_caret = marks.has_keyboard && state.search.focus.is_none();
        let overlay =
            Overlay { analysis: self.analysis, search: &state.search, lit: &marks.lit, has_caret };
        state.page.show(ui, area, (self.document, &mut state.cursor), &overlay);
    }

    fn menu(&mut self, ui: &mut Ui<'_>) {
        let Some(corner) = self.state.menu else { return };
        let tools = Tool::menu(!self.state.cursor.selection().is_empty());
        let actions: Vec<_> = tools.iter().map(|tool| tool.action()).collect();
        match ui.menu(corner, &actions) {
            Answer::Open => return,
            Answer::Cancelled => {}
            Answer::Given(index) => self.use_tool(ui, tools[index]),
        }
        self.state.menu = None;
    }

    fn suggestions(&mut self, ui: &mut Ui<'_>, has_keyboard: bool) {
        let Some(mut list) = self.state.suggestions.take() else { return };
        let page = &self.state.page;
        let corner = page.corner(self.document, list.word.start);
        let place = list.place(ui, corner, page.view);
        let is_left = matches!(ui.event(), Some(Event::Press(_))) && !ui.under_mouse(place);
        let is_in_view = (page.view.y..page.view.bottom()).contains(&corner.1);
        if !has_keyboard || is_left || !is_in_view || ui.key(Key::Escape) {
            return;
        }
        match list.key(ui).unwrap_or_else(|| list.show(ui, place, &self.document.assets())) {
            Outcome::Stays => self.state.suggestions = Some(list),
            Outcome::Taken => {
                self.type_with(|edit| list.take(edit));
                self.suggest(false);
            }
        }
        let is_over = ui.under_mouse(place);
        ui.take(|event| (is_over && matches!(event, Event::Press(_))).then_some(()));
    }

    fn strip(&self, ui: &mut Ui<'_>, area: Rect) {
        let (vocabulary, caret) = (&self.analysis.vocabulary, self.state.cursor.caret);
        let row = self.document.row_at(caret);
        if let Some(notice) = &self.state.notice {
            return strip::words(ui, area, &ui.word(notice), theme::WARNING);
        }
        let start = self.document.row(row).start;
        let help = match (&self.state.suggestions, self.analysis.flaws(self.document, row).next()) {
            (Some(list), _) => Some(list.chosen().help(vocabulary.language, None)),
            (None, Some(flaw)) => {
                return strip::words(ui, area, &ui.word(&flaw.diagnostic.message), flaw.colour());
            }
            (None, None) => vocabulary.help((self.document.row_text(row), start), caret - start),
        };
        match help {
            Some(help) => strip::help(ui, area, &help, &self.document.assets()),
            None => strip::words(
                ui,
                area,
                &ui.say(if ui.is_touch() { "text-hint-finger" } else { "text-hint" }),
                theme::FAINT,
            ),
        }
    }

    fn keys(&mut self, ui: &mut Ui<'_>) {
        if let Some(tool) = Tool::CLIPBOARD.into_iter().find(|tool| ui.shortcut(tool.action())) {
            return self.use_tool(ui, tool);
        }
        let Some(Event::Down { key, .. }) = ui.event() else { return };
        let (state, modifiers) = (&mut *self.state, ui.shell.modifiers);
        match key {
            Key::Typed(letter) => {
                self.type_with(|edit| edit.type_letter(letter));
                self.suggest(false);
            }
            Key::Backspace | Key::Delete => {
                let was_listing = state.suggestions.is_some();
                self.type_with(|edit| edit.erase(key == Key::Backspace, modifiers.control));
                if was_listing {
                    self.suggest(false);
                }
            }
            Key::Enter => self.edit(|edit| edit.enter()),
            Key::Tab => self.edit(|edit| edit.tab(modifiers.shift)),
            Key::Control('h') => self.use_tool(ui, Tool::Find),
            Key::Escape if state.search.is_open => state.search.close(),
            Key::Up if modifiers.control => state.page.scroll_by(-1),
            Key::Down if modifiers.control => state.page.scroll_by(1),
            _ => {
                let rows = state.page.rows();
                let Some(moved) = state.cursor.moved(self.document, key, modifiers, rows) else {
                    return;
                };
                let pages = i32::from(key == Key::PageDown) - i32::from(key == Key::PageUp);
                state.page.scroll_by(pages * rows as i32);
                state.page.reveal_caret(false);
                (state.cursor, state.suggestions) = (moved, None);
            }
        }
        ui.key(key);
    }

    fn use_tool(&mut self, ui: &mut Ui<'_>, tool: Tool) {
        let selected = &self.document.text()[self.state.cursor.selection()];
        (self.state.suggestions, self.state.search.focus) = (None, None);
        match tool {
            Tool::Cut | Tool::Copy if selected.is_empty() => {}
            Tool::Copy => ui.shell.clipboard.set(selected),
            Tool::Cut => {
                ui.shell.clipboard.set(selected);
                self.edit(|edit| edit.insert(""));
            }
            Tool::Paste => self.edit(|edit| edit.paste(&ui.shell.clipboard.get())),
            Tool::SelectAll => self.state.cursor = Cursor::new(0, self.document.text().len()),
            Tool::Comment => self.edit(|edit| edit.toggle_comment()),
            Tool::Tidy => self.edit(|edit| edit.tidy()),
            Tool::Suggest => {
                self.state.start_afresh(self.state.cursor.caret);
                self.state.page.reveal_caret(false);
                self.suggest(true);
                if self.state.suggestions.is_none() {
                    self.state.notice = Some(Message::new("text-no-suggestion"));
                }
            }
            Tool::Find => self.state.search.open(selected),
        }
    }

    fn suggest(&mut self, asked: bool) {
        let (vocabulary, caret) = (&self.analysis.vocabulary, self.state.cursor.caret);
        self.state.suggestions = Suggestions::new(vocabulary, self.document, caret, asked);
    }

    fn serve(&mut self, request: Request) {
        let (state, language) = (&mut *self.state, self.analysis.vocabulary.language);
        let mut edit = Edit::new(self.document, &mut state.cursor, language);
        (state.notice, state.suggestions) = (state.search.serve(request, &mut edit), None);
        state.page.reveal_caret(true);
    }

    fn edit(&mut self, change: impl FnOnce(&mut Edit<'_>) -> Edited) {
        let (state, language) = (&mut *self.state, self.analysis.vocabulary.language);
        let edited = change(&mut Edit::new(self.document, &mut state.cursor, language));
        (state.notice, state.suggestions, state.typed) =
            (edited.err().map(Message::from), None, None);
        state.page.stop_dragging();
        state.page.reveal_caret(false);
    }

    /// An edit after which the line is not finished yet.
    fn type_with(&mut self, change: impl FnOnce(&mut Edit<'_>) -> Edited) {
        self.edit(change);
        self.state.typed = Some(self.document.row_at(self.state.cursor.caret));
    }
}
