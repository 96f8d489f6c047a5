//! A small immediate-mode interface: events in, pixels out.
//!
//! Each event gets a pass over the screen of its own, which draws nothing, and then one pass with
//! no event draws. So a widget sees one event at a time, and whoever takes it is the only one to.
//! Screens work in logical pixels; the zoom is applied here.

mod action;
mod dialog;
mod event;
mod field;
mod icon;
mod markdown;
mod menu;
mod paint;
mod prompt;
mod repainter;
mod rows;
mod scroll;
mod shell;
mod stretched;
pub(crate) mod theme;
mod touch;
mod widgets;
mod zoom;

pub(crate) use action::Action;
pub(crate) use dialog::Answer;
pub(crate) use event::{Button, Event, Finger, Key, Modifiers};
pub(crate) use field::{Field, Finish};
pub(crate) use icon::Icon;
pub(crate) use markdown::{Figure, Figures, Markdown};
pub(crate) use paint::Align;
pub(crate) use prompt::Prompt;
pub(crate) use scroll::Scroll;
#[cfg(test)]
pub(crate) use shell::Seen;
pub(crate) use shell::{Clipboard, Shell};
pub(crate) use touch::Zone;
pub(crate) use widgets::Look;

use crate::core::canvas::Rect;
use crate::core::locale::{Language, Message};
use theme::BUTTON;

/// A screen of at least this logical size has room for its panels side by side.
const WIDE: (i32, i32) = (840, 480);

const LOW: i32 = 400;

pub(crate) struct Ui<'a> {
    pub(crate) shell: &'a mut Shell,
    /// In [`zoom::UNIT`]s.
    zoom: i32,
    event: Option<Event>,
    draws: bool,
    /// What lies outside is neither drawn nor hit.
    clip: Rect,
    enabled: bool,
    tip: Option<(Rect, String)>,
    /// The height of what lies below the screen.
    reserved: i32,
    /// Buttons in rows go to the menu of more, whose actions so far are `folded`.
    folds: bool,
    folded: Vec<Action>,
    /// Something has been shown that typing goes to.
    takes_text: bool,
}

impl<'a> Ui<'a> {
    /// Makes one pass: with an event to handle it, and with none to draw.
    pub(crate) fn pass(shell: &mut Shell, event: Option<Event>, show: impl FnOnce(&mut Ui<'_>)) {
        match event {
            Some(event) => shell.note(event),
            None => {
                shell.repainter.begin_pass();
                shell.gestures.zones.clear();
                shell.seen = shell.seen.take().map(|_| Default::default());
            }
        }
        shell.hides_pointer = false;
        let mut ui = Ui {
            zoom: shell.zoom(),
            shell,
            event,
            draws: event.is_none(),
            clip: Rect::default(),
            enabled: true,
            tip: None,
            reserved: 0,
            folds: false,
            folded: Vec::new(),
            takes_text: false,
        };
        ui.clip = ui.screen();
        ui.enabled_if(ui.shell.unfolded.is_none(), show);
        ui.show_folded();
        ui.show_tip();
        ui.shell.keyboard.1 &= ui.takes_text || !ui.draws;
        if event == Some(Event::Release(Button::Left)) {
            shell.grip = None;
        }
    }

    /// All the room that a screen has.
    pub(crate) fn screen(&self) -> Rect {
        let logical = |side: i32| (side * zoom::UNIT + self.zoom - 1) / self.zoom;
        let window = self.shell.picture();
        Rect::new(0, 0, logical(window.width()), (logical(window.height()) - self.reserved).max(0))
    }

    /// Shows a screen that leaves a strip of this height free below it.
    pub(crate) fn above<T>(&mut self, height: i32, show: impl FnOnce(&mut Self) -> T) -> T {
        self.reserved += height;
        let result = self.within(self.screen(), show);
        self.reserved -= height;
        result
    }

    pub(crate) fn is_wide(&self) -> bool {
        let screen = self.screen();
        screen.width >= WIDE.0 && screen.height + self.reserved >= WIDE.1
    }

    /// As on a phone that lies on its side, or above a keyboard on the screen.
    pub(crate) fn is_low(&self) -> bool {
        self.screen().height < LOW
    }

    pub(crate) fn is_touch(&self) -> bool {
        self.shell.is_touch
    }

    /// The side of a target: `usual` for a mouse, and no less than a button's for a finger.
    pub(crate) fn target(&self, usual: i32) -> i32 {
        if self.is_touch() { usual.max(BUTTON) } else { usual }
    }

    /// Says what a finger does in a rectangle.
    pub(crate) fn zone(&mut self, rect: Rect, zone: Zone) {
        if self.draws && self.enabled {
            let place = self.real(rect.intersect(self.clip));
            self.shell.gestures.zones.push((place, zone));
        }
    }

    /// Whether a finger is on a [`Zone::Key`].
    pub(crate) fn is_fingered(&self, key: Key) -> bool {
        self.shell.gestures.holds(key)
    }

    /// Says that typing goes to a rectangle, so that a tap there brings up the screen's keyboard.
    pub(crate) fn takes_text(&mut self, rect: Rect) {
        self.takes_text |= self.enabled;
        if self.event == Some(Event::Release(Button::Left)) && self.gripped(rect) {
            self.shell.keyboard = (self.shell.keyboard.0 + 1, true);
        }
    }

    /// Brings that keyboard up with no tap, where there is nothing to do but type.
    pub(crate) fn wants_text(&mut self) {
        if self.enabled && self.draws {
            let (count, is_up) = self.shell.keyboard;
            (self.takes_text, self.shell.keyboard) = (true, (count + u32::from(!is_up), true));
        }
    }

    pub(crate) fn language(&self) -> Language {
        self.shell.language
    }

    pub(crate) fn say(&self, id: &'static str) -> String {
        self.language().say(id)
    }

    pub(crate) fn word(&self, message: &Message) -> String {
        message.text(self.language())
    }

    /// Whether this pass draws; work that only drawing needs can be left out of the others.
    pub(crate) fn draws(&self) -> bool {
        self.draws
    }

    /// Asks for another drawing pass, when this one has learnt something too late to show it.
    pub(crate) fn redraw(&mut self) {
        self.shell.is_stale = true;
    }

    /// The part of the window that can be seen and hit.
    pub(crate) fn visible(&self) -> Rect {
        self.clip
    }

    /// Confines what `show` draws and hits to a rectangle.
    pub(crate) fn within<T>(&mut self, rect: Rect, show: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.clip;
        self.clip = outer.intersect(rect);
        let result = show(self);
        self.clip = outer;
        result
    }

    /// Shows something that takes no input unless `enabled`, such as what lies under a dialog.
    pub(crate) fn enabled_if<T>(&mut self, enabled: bool, show: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.enabled;
        self.enabled &= enabled;
        let result = show(self);
        self.enabled = outer;
        result
    }

    fn logical(&self, (x, y): (i32, i32)) -> (i32, i32) {
        ((x * zoom::UNIT).div_euclid(self.zoom), (y * zoom::UNIT).div_euclid(self.zoom))
    }

    pub(crate) fn mouse(&self) -> (i32, i32) {
        self.logical(self.shell.pointer)
    }

    /// The pixel under the mouse, of a picture of this size that is stretched over `rect`.
    pub(crate) fn mouse_in_picture(&self, rect: Rect, (width, height): (i32, i32)) -> (i32, i32) {
        let (real, (x, y)) = (self.real(rect), self.shell.pointer);
        let scaled = |at: i32, own: i32, shown: i32| {
            ((2 * i64::from(at) + 1) * i64::from(own)).div_euclid(2 * i64::from(shown.max(1)))
                as i32
        };
        (scaled(x - real.x, width, real.width), scaled(y - real.y, height, real.height))
    }

    fn hits(&self, rect: Rect, (x, y): (i32, i32)) -> bool {
        self.enabled && rect.intersect(self.clip).contains(x, y)
    }

    /// Whether the mouse is over a rectangle, even with a button held since somewhere else.
    pub(crate) fn under_mouse(&self, rect: Rect) -> bool {
        self.hits(rect, self.mouse())
    }

    pub(crate) fn hovered(&self, rect: Rect) -> bool {
        let is_free = self.shell.grip.is_none() && !self.shell.gestures.is_scrolling();
        self.under_mouse(rect) && (is_free || self.gripped(rect))
    }

    /// Where the left button went down, until the end of the pass in which it comes up.
    pub(crate) fn grip(&self) -> Option<(i32, i32)> {
        self.shell.grip.map(|grip| self.logical(grip))
    }

    /// Whether the left button went down in a rectangle and is still held, wherever the mouse is.
    pub(crate) fn gripped(&self, rect: Rect) -> bool {
        self.grip().is_some_and(|grip| self.hits(rect, grip))
    }

    /// Makes the held button's release click nothing.
    pub(crate) fn let_go(&mut self) {
        self.shell.grip = None;
    }

    /// This pass's event, unless it has been taken.
    pub(crate) fn event(&self) -> Option<Event> {
        self.event.filter(|_| self.enabled)
    }

    /// Takes the event if `choose` makes something of it.
    pub(crate) fn take<T>(&mut self, choose: impl FnOnce(Event) -> Option<T>) -> Option<T> {
        let chosen = choose(self.event()?)?;
        self.event = None;
        Some(chosen)
    }

    fn take_if(&mut self, wanted: Event, condition: bool) -> bool {
        self.take(|event| (condition && event == wanted).then_some(())).is_some()
    }

    /// Lets tests see a target that a finger could miss.
    fn measure(&mut self, rect: Rect) {
        let is_small =
            self.shows(rect) && self.enabled && rect.width.min(rect.height) < self.target(0);
        self.shell.seen.iter_mut().filter(|_| is_small).for_each(|seen| seen.small.push(rect));
    }

    pub(crate) fn pressed(&mut self, rect: Rect, button: Button) -> bool {
        self.measure(rect);
        self.take_if(Event::Press(button), self.under_mouse(rect))
    }

    /// How many presses in a row the last one makes: 2 for a double click.
    pub(crate) fn presses(&self) -> u32 {
        self.shell.presses.2
    }

    /// Whether the left button, which went down in a rectangle, now comes up in it.
    pub(crate) fn clicked(&mut self, rect: Rect) -> bool {
        self.measure(rect);
        self.clicked_finely(rect)
    }

    /// The same for what cannot be as large as a finger, such as a line's number.
    pub(crate) fn clicked_finely(&mut self, rect: Rect) -> bool {
        self.take_if(Event::Release(Button::Left), self.under_mouse(rect) && self.gripped(rect))
    }

    pub(crate) fn wheel(&mut self, rect: Rect) -> i32 {
        let is_over = self.under_mouse(rect);
        self.take(
            |event| {
                if let Event::Wheel(notches) = event { is_over.then_some(notches) } else { None }
            },
        )
        .unwrap_or(0)
    }

    /// Takes the scrolling of a finger that came down in a rectangle.
    pub(crate) fn pan(&mut self, rect: Rect) -> (i32, i32) {
        let is_over = self.under_mouse(rect);
        self.take(|event| match event {
            Event::Pan(across, down) if is_over => Some((across, down)),
            _ => None,
        })
        .unwrap_or_default()
    }

    /// Takes a press or a repeat of one key.
    pub(crate) fn key(&mut self, wanted: Key) -> bool {
        self.take(|event| matches!(event, Event::Down { key, .. } if key == wanted).then_some(()))
            .is_some()
    }

    /// Takes the press of an action's key, or its pick from the menu of more.
    pub(crate) fn shortcut(&mut self, action: Action) -> bool {
        self.take_if(Event::Act(action.name), true)
            || action
                .shortcut
                .is_some_and(|(key, shift)| shift == self.shell.modifiers.shift && self.key(key))
    }
}
