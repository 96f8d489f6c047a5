//! The buttons under the sheet, the right button's menu, and the keys. All name the same tools.

use std::ops::Range;

use super::catalogue::Entry;
use super::drag::Drag;
use super::editor::{IconEditor, Places};
use super::outline::Outline;
use super::pictures::BIN;
use super::row::Role;
use crate::core::canvas::Rect;
use crate::studio::document::Document;
use crate::ui::theme::{self, BODY, BUTTON, GAP, Style};
use crate::ui::{Action, Answer, Event, Icon, Key, Look, Ui};

const BIN_WIDTH: i32 = 56;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tool {
    Duplicate,
    Add,
    Unwrap,
    Comment,
    Breakpoint,
    Cut,
    Copy,
    Paste,
    Delete,
}

const BUTTONS: [Tool; 5] =
    [Tool::Duplicate, Tool::Add, Tool::Unwrap, Tool::Comment, Tool::Breakpoint];
const OTHERS: [Tool; 4] = [Tool::Cut, Tool::Copy, Tool::Paste, Tool::Delete];

impl Tool {
    /// The action without its key, which a button would take even from a running program.
    fn action(self) -> Action {
        let (name, icon) = match self {
            Self::Duplicate => (
                "icons-duplicate",
                Icon(
                    "9,9 21,9 21,21 9,21 9,9; 5,15 3,15 3,3 15,3 15,5; 15,12.5 15,17.5; 12.5,15 17.5,15",
                ),
            ),
            Self::Add => ("icons-add", Icon::PLUS),
            Self::Unwrap => {
                ("icons-unwrap", Icon("11,4 4,4 4,20 11,20; 9,12 21,12; 17,8 21,12 17,16"))
            }
            Self::Comment => {
                ("icons-comment", Icon("4,5 20,5 20,16 11,16 7,20 7,16 4,16 4,5; 8,10.5 16,10.5"))
            }
            Self::Breakpoint => {
                ("icons-breakpoint", Icon("arc 12,12,9,0,360; 9.5,9 9.5,15; 14.5,9 14.5,15"))
            }
            Self::Cut => {
                ("icons-cut", Icon("arc 7,18,2.5,0,360; arc 17,18,2.5,0,360; 8,15 17,4; 16,15 7,4"))
            }
            Self::Copy => ("icons-copy", Icon("9,9 20,9 20,20 9,20 9,9; 5,15 4,15 4,4 15,4 15,5")),
            Self::Paste => {
                ("icons-paste", Icon("8,5 5,5 5,21 19,21 19,5 16,5; 9,3 15,3 15,7 9,7 9,3"))
            }
            Self::Delete => ("icons-delete", BIN),
        };
        Action::new(name, icon)
    }

    fn keyed_action(self) -> Action {
        let key = match self {
            Self::Duplicate => Key::Control('d'),
            Self::Cut => Key::Control('x'),
            Self::Copy => Key::Control('c'),
            Self::Paste => Key::Control('v'),
            Self::Delete => Key::Delete,
            _ => return self.action(),
        };
        self.action().key(key)
    }
}

impl IconEditor {
    pub(super) fn bin(places: Places) -> Rect {
        let mut row = places.tools;
        if row.height == 0 {
            row = Rect::new(row.x, row.y - BUTTON - GAP, row.width - GAP, BUTTON + GAP);
        }
        row.inset(GAP / 2).cut_right(BIN_WIDTH)
    }

    fn can_use(&self, tool: Tool, outline: &Outline) -> bool {
        let Some(row) = outline.rows.get(self.anchor).filter(|_| !self.selected.is_empty()) else {
            return tool == Tool::Paste;
        };
        match tool {
            Tool::Add => !row.additions.is_empty(),
            Tool::Unwrap => row.role.is_of_block(),
            Tool::Breakpoint => !row.code.is_empty() && row.role != Role::Closes,
            _ => true,
        }
    }

    fn use_tool(&mut self, ui: &mut Ui<'_>, tool: Tool, document: &mut Document) {
        self.close_popup(document);
        let outline = self.outline(document);
        let whole = outline.whole(self.selected.clone());
        match tool {
            Tool::Delete => self.erase(self.gap.checked_sub(1), document),
            _ if !self.can_use(tool, &outline) => {}
            Tool::Duplicate => self.carry(whole.clone(), whole.end, true, document),
            Tool::Add => {
                self.add(self.anchor, outline.rows[self.anchor].additions.len() - 1, document)
            }
            Tool::Unwrap => self.unwrap_block(document),
            Tool::Comment => self.comment(document),
            Tool::Breakpoint => {
                let line = outline.line_at(self.anchor);
                if !document.breakpoints.remove(&line) {
                    document.breakpoints.insert(line);
                }
            }
            Tool::Cut | Tool::Copy => {
                ui.shell.clipboard.set(&outline.text_of(whole.clone()));
                if tool == Tool::Cut {
                    self.remove(whole, document);
                }
            }
            Tool::Paste => self.paste(&ui.shell.clipboard.get(), document),
        }
    }

    pub(super) fn tools(&mut self, ui: &mut Ui<'_>, places: Places, document: &mut Document) {
        let outline = self.outline(document);
        self.notice(ui, places.sheet, &outline);
        ui.fill(Rect { height: places.tools.height.min(1), ..places.tools }, theme::EDGE);
        let (mut row, mut used) = (places.tools.inset(GAP / 2), None);
        for tool in BUTTONS.into_iter().filter(|_| places.tools.height > 0) {
            let is_set = tool == Tool::Breakpoint
                && document.breakpoints.contains(&outline.line_at(self.anchor));
            let look = Look::chosen_if(is_set).usable_if(self.can_use(tool, &outline));
            // A beginner would not guess that this is how a step gets its number.
            let is_named = tool == Tool::Add
                && self.can_use(tool, &outline)
                && row.width > ui.action_width(tool.action()) + 5 * BUTTON;
            let button = if is_named { Ui::action_left } else { Ui::tool_left };
            used = used.or(button(ui, &mut row, tool.action(), look).then_some(tool));
        }
        let (bin, is_awaited) =
            (Self::bin(places), self.drag.as_ref().is_some_and(Drag::carries_rows));
        let look = match is_awaited {
            true if ui.under_mouse(bin) || ui.under_mouse(places.palette) => Look::Main,
            true => Look::Chosen,
            false => Look::Plain.usable_if(self.gap > 0 || !self.selected.is_empty()),
        };
        if let Some(tool) =
            ui.tool(bin, Tool::Delete.action(), look).then_some(Tool::Delete).or(used)
        {
            self.use_tool(ui, tool, document);
        }
    }

    /// Tells at the sheet's bottom why something was refused, or what is wrong in the selected row.
    fn notice(&self, ui: &mut Ui<'_>, sheet: Rect, outline: &Outline) {
        let selected = outline.rows.get(self.anchor).filter(|_| !self.selected.is_empty());
        let problem =
            selected.and_then(|row| row.problems.first()).map(|(_, problem)| &problem.message);
        let objection = self.popup.as_ref().and_then(|popup| popup.objection.as_ref());
        let Some(message) = self.refusal.as_ref().or(objection).or(problem).filter(|_| ui.draws())
        else {
            return;
        };
        let (text, style) = (ui.word(message), Style { size: 15, ..BODY });
        let mut room = sheet.inset(GAP / 2);
        let card = room.cut_bottom(
            ui.paragraph_height(&text, room.width - 2 * GAP, style).max(BUTTON / 2) + GAP,
        );
        ui.framed(card, (1, theme::ERROR), theme::ERROR_GROUND);
        ui.paragraph(&text, card.padded(GAP, GAP / 2), style);
    }

    pub(super) fn show_menu(&mut self, ui: &mut Ui<'_>, document: &mut Document) {
        let Some(corner) = self.menu else { return };
        let outline = self.outline(document);
        let tools: Vec<_> = BUTTONS
            .into_iter()
            .chain(OTHERS)
            .filter(|tool| self.can_use(*tool, &outline))
            .collect();
        match ui.menu(corner, &tools.iter().map(|tool| tool.keyed_action()).collect::<Vec<_>>()) {
            Answer::Open => {}
            Answer::Cancelled => self.menu = None,
            Answer::Given(index) => {
                self.menu = None;
                self.use_tool(ui, tools[index], document);
            }
        }
    }

    pub(super) fn keys(&mut self, ui: &mut Ui<'_>, document: &mut Document) {
        let Some(Event::Down { key, .. }) = ui.event() else { return };
        let (outline, gap) = (self.outline(document), self.gap);
        match key {
            Key::Delete => self.erase(Some(gap), document),
            Key::Backspace => self.erase(gap.checked_sub(1), document),
            Key::Enter => self.insert(&Entry::with_id("blank"), gap, document),
            Key::Control('a') => self.select_all_of(0..outline.rows.len(), &outline),
            Key::Escape if self.drag.is_some() || !self.selected.is_empty() => {
                (self.drag, self.selected) = (None, 0..0)
            }
            _ => {
                let tool =
                    BUTTONS.into_iter().chain(OTHERS).find(|tool| ui.shortcut(tool.keyed_action()));
                match (tool, self.gap_after(key, &outline)) {
                    (Some(tool), _) => self.use_tool(ui, tool, document),
                    (None, Some(to)) => self.walk(to, ui.shell.modifiers.shift, &outline),
                    (None, None) => return,
                }
            }
        }
        ui.key(key);
    }

    /// The gap that a key leads to.
    fn gap_after(&self, key: Key, outline: &Outline) -> Option<usize> {
        let (layout, _) = self.layout.as_ref()?;
        let mark = layout.mark(outline, self.gap);
        let lines_away =
            |lines: i32| layout.gap_at(outline, (mark.x, mark.centre().1 + lines * (BUTTON + 6)));
        Some(match key {
            Key::Left => self.gap.saturating_sub(1),
            Key::Right => self.gap + 1,
            Key::Up => lines_away(-1).min(self.gap.saturating_sub(1)),
            Key::Down => lines_away(1).max(self.gap + 1),
            Key::PageUp => lines_away(-8),
            Key::PageDown => lines_away(8),
            Key::Home => 0,
            Key::End => outline.rows.len(),
            _ => return None,
        })
    }

    fn walk(&mut self, to: usize, selects: bool, outline: &Outline) {
        let (to, Range { start, end }) = (to.min(outline.rows.len()), self.selected.clone());
        let from = match () {
            () if start == end => self.gap,
            () if self.gap == start => end,
            () => start,
        };
        self.selected = 0..0;
        if selects {
            self.select_all_of(from.min(to)..from.max(to), outline);
        }
        self.move_to(
            if !selects {
                to
            } else if to < from {
                self.selected.start
            } else {
                self.selected.end
            },
            outline,
        );
        self.reveals = true;
    }
}
