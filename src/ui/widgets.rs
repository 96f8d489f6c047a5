//! Buttons, tabs, sliders and tooltips.

use super::theme::{self, BODY, BUTTON, RADIUS, STRONG};
use super::{Action, Align, Icon, Ui};
use crate::core::canvas::{Colour, Rect};

const ICON: i32 = 22;
const PADDING: i32 = 12;
const WIDEST_TIP: i32 = 380;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Look {
    Plain,
    /// The one to press next.
    Main,
    /// Starts a program.
    Go,
    /// A choice that is on.
    Chosen,
    /// On the dark bar at the top.
    OnBar,
    /// It cannot be pressed now.
    Off,
    OffBar,
}

impl Look {
    pub(crate) fn chosen_if(chosen: bool) -> Self {
        if chosen { Self::Chosen } else { Self::Plain }
    }

    pub(crate) fn usable_if(self, usable: bool) -> Self {
        match self {
            _ if usable => self,
            Self::OnBar => Self::OffBar,
            _ => Self::Off,
        }
    }

    fn is_usable(self) -> bool {
        !matches!(self, Self::Off | Self::OffBar)
    }

    /// The ground, the edge and the ink.
    fn colours(self) -> [Colour; 3] {
        let on_bar = theme::BAR.mix(theme::PAPER, 32);
        match self {
            Self::Plain => [theme::PAPER, theme::EDGE, theme::INK],
            Self::Main => [theme::ACCENT, theme::ACCENT, theme::PAPER],
            Self::Go => [theme::GO, theme::GO, theme::PAPER],
            Self::Chosen => [theme::SELECTED, theme::ACCENT, theme::INK],
            Self::OnBar => [on_bar, on_bar, theme::PAPER],
            Self::OffBar => [theme::BAR, on_bar, theme::BAR.mix(theme::PAPER, 80)],
            Self::Off => [theme::SHADE, theme::EDGE, theme::EDGE.mix(theme::INK, 50)],
        }
    }
}

impl Ui<'_> {
    /// Draws a button with nothing on it, and gives the colour of its ink and whether it is clicked.
    pub(crate) fn blank_button(&mut self, rect: Rect, look: Look) -> (Colour, bool) {
        let [ground, edge, ink] = look.colours();
        let depth = if !look.is_usable() || !self.hovered(rect) {
            0
        } else {
            24 + 24 * u8::from(self.gripped(rect))
        };
        let towards = if ink == theme::PAPER { theme::PAPER } else { theme::ACCENT };
        self.framed(rect, (1, edge), ground.mix(towards, depth));
        (ink, look.is_usable() && self.clicked(rect))
    }

    pub(crate) fn button_width(&self, text: &str, has_icon: bool) -> i32 {
        self.text_width(text, STRONG) + 2 * PADDING + if has_icon { ICON + 6 } else { 0 }
    }

    pub(crate) fn button(
        &mut self,
        rect: Rect,
        icon: Option<Icon>,
        text: &str,
        look: Look,
    ) -> bool {
        let (ink, clicked) = self.blank_button(rect, look);
        let width = (self.button_width(text, icon.is_some()) - 2 * PADDING).min(rect.width - 8);
        let mut inside = rect.centred(width, rect.height);
        if let Some(icon) = icon {
            self.icon(icon, inside.cut_left(ICON), ICON, ink);
        }
        self.label(text, inside, STRONG.coloured(ink), Align::Right);
        clicked
    }

    /// An action's button with only its icon. It is also pressed by the action's key.
    pub(crate) fn tool(&mut self, rect: Rect, action: Action, look: Look) -> bool {
        let (ink, clicked) = self.blank_button(rect, look);
        self.icon(action.icon, rect, ICON, ink);
        self.finish_action(rect, action, look) || clicked
    }

    pub(crate) fn action_width(&self, action: Action) -> i32 {
        self.button_width(&self.say(action.name), true)
    }

    /// An action's button with its icon, and its name if that fits.
    pub(crate) fn action(&mut self, rect: Rect, action: Action, look: Look) -> bool {
        if rect.width < self.action_width(action) - PADDING {
            return self.tool(rect, action, look);
        }
        let clicked = self.button(rect, Some(action.icon), &self.say(action.name), look);
        self.finish_action(rect, action, look) || clicked
    }

    fn finish_action(&mut self, rect: Rect, action: Action, look: Look) -> bool {
        self.landmark(action.name, rect);
        self.tip(rect, |ui| action.tip(ui.language()));
        look.is_usable() && self.shortcut(action)
    }

    /// Takes the place of a square button, and a gap, off the left of a row.
    pub(crate) fn tool_left(&mut self, row: &mut Rect, action: Action, look: Look) -> bool {
        let place = row.cut_left(BUTTON + 4).cut_left(BUTTON);
        self.tool(place.centred(BUTTON, BUTTON), action, look)
    }

    pub(crate) fn tool_right(&mut self, row: &mut Rect, action: Action, look: Look) -> bool {
        let place = row.cut_right(BUTTON + 4).cut_right(BUTTON);
        self.tool(place.centred(BUTTON, BUTTON), action, look)
    }

    pub(crate) fn action_left(&mut self, row: &mut Rect, action: Action, look: Look) -> bool {
        let width = self.action_width(action);
        let place = row.cut_left(width + 6).cut_left(width);
        self.action(place.centred(place.width, BUTTON), action, look)
    }

    pub(crate) fn action_right(&mut self, row: &mut Rect, action: Action, look: Look) -> bool {
        let width = self.action_width(action);
        let place = row.cut_right(width + 6).cut_right(width);
        self.action(place.centred(place.width, BUTTON), action, look)
    }

    /// A row of tabs named by message ids; gives the one that is clicked.
    pub(crate) fn tabs(
        &mut self,
        mut row: Rect,
        names: &[&'static str],
        chosen: usize,
    ) -> Option<usize> {
        self.fill(Rect::new(row.x, row.bottom() - 1, row.width, 1), theme::EDGE);
        let mut clicked = None;
        for (index, name) in names.iter().enumerate() {
            let text = self.say(name);
            let mut tab = row.cut_left(self.button_width(&text, false));
            let ink =
                if index == chosen || self.hovered(tab) { theme::ACCENT } else { theme::FAINT };
            self.label(&text, tab, STRONG.coloured(ink), Align::Centre);
            self.landmark(name, tab);
            clicked = clicked.or(self.clicked(tab).then_some(index));
            if index == chosen {
                self.rounded(tab.cut_bottom(3).padded(4, 0), 1, theme::ACCENT);
            }
        }
        clicked
    }

    /// A bar filled to a share from 0 to 1.
    pub(crate) fn progress(&mut self, rect: Rect, share: f64, colour: Colour) {
        self.rounded(rect, rect.height / 2, theme::EDGE);
        let width = (f64::from(rect.width) * share.clamp(0.0, 1.0)) as i32;
        self.rounded(Rect { width, ..rect }, rect.height / 2, colour);
    }

    /// A knob at a share from 0 to 1; gives the share that it is dragged to.
    pub(crate) fn slider(&mut self, rect: Rect, share: f64) -> Option<f64> {
        let track = rect.centred(rect.width - 18, 8);
        self.progress(track, share, theme::ACCENT);
        let knob = Rect::new(
            track.x + (f64::from(track.width) * share.clamp(0.0, 1.0)) as i32 - 9,
            track.y - 5,
            18,
            18,
        );
        self.rounded(knob, 9, theme::ACCENT);
        self.rounded(knob.inset(if self.hovered(rect) { 3 } else { 5 }), 9, theme::PAPER);
        let is_moved = self.gripped(rect)
            && matches!(self.event(), Some(super::Event::Move(..) | super::Event::Press(_)));
        is_moved.then(|| {
            (f64::from(self.mouse().0 - track.x) / f64::from(track.width.max(1))).clamp(0.0, 1.0)
        })
    }

    /// Explains a rectangle while the mouse rests on it.
    pub(crate) fn tip(&mut self, rect: Rect, text: impl FnOnce(&Self) -> String) {
        if self.draws && self.shell.grip.is_none() && self.under_mouse(rect) {
            self.tip = Some((rect, text(self)));
        }
    }

    pub(super) fn show_tip(&mut self) {
        let Some((about, text)) = self.tip.take() else { return };
        let (style, screen) = (BODY.coloured(theme::PAPER), self.screen());
        let lines = self.wrap(&text, WIDEST_TIP, style);
        let width = lines.iter().map(|line| self.text_width(line, style)).max().unwrap_or(0) + 20;
        let height = lines.len() as i32 * style.line_height() + 12;
        let x = (about.centre().0 - width / 2).min(screen.width - width - 4).max(4);
        let y = Some(about.bottom() + 6)
            .filter(|below| below + height < screen.height)
            .unwrap_or(about.y - 6 - height)
            .max(0);
        self.rounded(Rect::new(x, y, width, height), RADIUS, theme::INK);
        for (row, line) in (0..).zip(lines) {
            self.text(line, (x + 10, y + 6 + row * style.line_height()), style);
        }
    }
}
