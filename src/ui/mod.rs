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
mod scroll;
mod shell;
mod stretched;
pub(crate) mod theme;
mod widgets;

pub(crate) use action::Action;
pub(crate) use dialog::Answer;
pub(crate) use event::{Button, Event, Key, Modifiers};
pub(crate) use field::{Field, Finish};
pub(crate) use icon::Icon;
pub(crate) use markdown::Markdown;
pub(crate) use paint::Align;
pub(crate) use prompt::Prompt;
pub(crate) use scroll::Scroll;
#[cfg(test)]
pub(crate) use shell::Seen;
pub(crate) use shell::{Clipboard, Shell};
pub(crate) use widgets::Look;

use crate::core::canvas::{Canvas, Rect};
use crate::core::locale::{Language, Message};
use shell::ZOOM_UNIT;

pub(crate) struct Ui<'a> {
    pub(crate) shell: &'a mut Shell,
    canvas: &'a mut Canvas,
    /// In quarters.
    zoom: i32,
    event: Option<Event>,
    draws: bool,
    /// What lies outside is neither drawn nor hit.
    clip: Rect,
    enabled: bool,
    tip: Option<(Rect, String)>,
}

impl<'a> Ui<'a> {
    /// Makes one pass: with an event to handle it, and with none to draw.
    pub(crate) fn pass(
        shell: &mut Shell,
        canvas: &mut Canvas,
        event: Option<Event>,
        show: impl FnOnce(&mut Ui<'_>),
    ) {
        event.inspect(|event| shell.note(*event));
        shell.hides_pointer = false;
        let zoom = shell.zoom((canvas.width(), canvas.height()));
        let mut ui = Ui {
            shell,
            canvas,
            zoom,
            event,
            draws: event.is_none(),
            clip: Rect::default(),
            enabled: true,
            tip: None,
        };
        ui.set_clip(ui.screen());
        show(&mut ui);
        ui.show_tip();
        if event == Some(Event::Release(Button::Left)) {
            shell.grip = None;
        }
    }

    /// The whole window.
    pub(crate) fn screen(&self) -> Rect {
        let logical = |side: i32| (side * ZOOM_UNIT + self.zoom - 1) / self.zoom;
        Rect::new(0, 0, logical(self.canvas.width()), logical(self.canvas.height()))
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

    fn set_clip(&mut self, clip: Rect) {
        self.clip = clip;
        self.canvas.set_clip(if self.draws { self.real(clip) } else { Rect::default() });
    }

    /// Confines what `show` draws and hits to a rectangle.
    pub(crate) fn within<T>(&mut self, rect: Rect, show: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.clip;
        self.set_clip(outer.intersect(rect));
        let result = show(self);
        self.set_clip(outer);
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
        ((x * ZOOM_UNIT).div_euclid(self.zoom), (y * ZOOM_UNIT).div_euclid(self.zoom))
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
        self.under_mouse(rect) && (self.shell.grip.is_none() || self.gripped(rect))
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

    pub(crate) fn pressed(&mut self, rect: Rect, button: Button) -> bool {
        self.take_if(Event::Press(button), self.under_mouse(rect))
    }

    /// How many presses in a row the last one makes: 2 for a double click.
    pub(crate) fn presses(&self) -> u32 {
        self.shell.presses.2
    }

    /// Whether the left button, which went down in a rectangle, now comes up in it.
    pub(crate) fn clicked(&mut self, rect: Rect) -> bool {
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

    /// Takes a press or a repeat of one key.
    pub(crate) fn key(&mut self, wanted: Key) -> bool {
        self.take(|event| matches!(event, Event::Down { key, .. } if key == wanted).then_some(()))
            .is_some()
    }

    /// Takes the press of an action's key.
    pub(crate) fn shortcut(&mut self, action: Action) -> bool {
        action
            .shortcut
            .is_some_and(|(key, shift)| shift == self.shell.modifiers.shift && self.key(key))
    }
}
