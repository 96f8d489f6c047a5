//! Buttons, tabs, sliders and tooltips.

use super::theme::{self, BODY, BUTTON, RADIUS, STRONG, Style};
use super::{Action, Align, Icon, Ui, Zone};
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
    /// A hand that is up.
    Raised,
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

    pub(super) fn is_usable(self) -> bool {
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
            Self::Raised => [Colour::YELLOW, Colour::YELLOW, theme::INK],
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
        // A finger also gets the gaps around a small button.
        let [across, down] = [rect.width, rect.height].map(|side| self.target(side).min(side + 4));
        (ink, look.is_usable() && self.clicked(rect.centred(across, down)))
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
        if rect.width <= BUTTON || rect.width < self.action_width(action) - PADDING {
            return self.tool(rect, action, look);
        }
        let clicked = self.button(rect, Some(action.icon), &self.say(action.name), look);
        if action.shortcut.is_some() {
            return self.finish_action(rect, action, look) || clicked;
        }
        // A tip would only repeat the button's name, and cover something.
        self.landmark(action.name, rect);
        clicked
    }

    fn finish_action(&mut self, rect: Rect, action: Action, look: Look) -> bool {
        self.landmark(action.name, rect);
        self.tip(rect, |ui| action.tip(ui.language()));
        look.is_usable() && self.shortcut(action)
    }

    pub(crate) fn tabs_width(&self, names: &[&'static str]) -> i32 {
        names.iter().map(|name| self.button_width(&self.say(name), false)).sum()
    }

    /// A row of tabs named by message ids; gives the one that is clicked.
    pub(crate) fn tabs(
        &mut self,
        mut row: Rect,
        names: &[&'static str],
        chosen: usize,
    ) -> Option<usize> {
        self.fill(Rect::new(row.x, row.bottom() - 1, row.width, 1), theme::EDGE);
        let (texts, mut clicked) = (Vec::from_iter(names.iter().map(|name| self.say(name))), None);
        // With no room for whole names, each tab has its longest word and a share of the rest.
        let is_tight = self.tabs_width(names) > row.width;
        let style = if is_tight { Style { size: 14, ..STRONG } } else { STRONG };
        let word =
            |text: &str| text.split(' ').map(|it| self.text_width(it, style)).max().unwrap_or(0);
        let spare = (row.width - texts.iter().map(|text| word(text)).sum::<i32>())
            / names.len().max(1) as i32;
        let widths = Vec::from_iter(texts.iter().map(|text| match is_tight {
            true => word(text) + spare,
            false => self.button_width(text, false),
        }));
        for (index, name) in names.iter().enumerate() {
            let mut tab = row.cut_left(widths[index]);
            let ink =
                if index == chosen || self.hovered(tab) { theme::ACCENT } else { theme::FAINT };
            let lines = self.wrap(&texts[index], tab.width, style);
            let mut place = tab.centred(tab.width, lines.len() as i32 * style.line_height());
            for line in lines {
                self.label(
                    line,
                    place.cut_top(style.line_height()),
                    style.coloured(ink),
                    Align::Centre,
                );
            }
            self.landmark(name, tab);
            clicked = clicked.or(self.clicked(tab).then_some(index));
            if index == chosen {
                self.rounded(tab.cut_bottom(3).padded(4, 0), 1, theme::ACCENT);
            }
        }
        clicked
    }

    /// Only draws it, in the middle of a place.
    pub(crate) fn check_box(&mut self, place: Rect, is_ticked: bool) {
        let (square, ground) =
            (place.centred(26, 26), if is_ticked { theme::ACCENT } else { theme::PAPER });
        self.rounded(square, 5, theme::ACCENT);
        self.rounded(square.inset(2), 3, ground);
        self.icon(Icon::TICK, square, 20, theme::PAPER);
    }

    /// A bar filled to a share from 0 to 1.
    pub(crate) fn progress(&mut self, rect: Rect, share: f64, colour: Colour) {
        self.rounded(rect, rect.height / 2, theme::EDGE);
        let width = (f64::from(rect.width) * share.clamp(0.0, 1.0)) as i32;
        self.rounded(Rect { width, ..rect }, rect.height / 2, colour);
    }

    /// A knob at a share from 0 to 1; gives the share that it is dragged to.
    pub(crate) fn slider(&mut self, rect: Rect, share: f64) -> Option<f64> {
        self.zone(rect, Zone::Presses);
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
        let is_calm = self.shell.grip.is_none() && !self.shell.gestures.holds_back_tips();
        if self.draws && is_calm && self.under_mouse(rect) {
            self.tip = Some((rect, text(self)));
        }
    }

    pub(super) fn show_tip(&mut self) {
        let Some((about, text)) = self.tip.take() else { return };
        let (style, screen) = (BODY.coloured(theme::PAPER), self.screen());
        let lines = self.wrap(&text, WIDEST_TIP.min(screen.width - 28), style);
        let width = lines.iter().map(|line| self.text_width(line, style)).max().unwrap_or(0) + 20;
        let height = lines.len() as i32 * style.line_height() + 12;
        let x = (about.centre().0 - width / 2).min(screen.width - width - 4).max(4);
        let (above, below) = (about.y - 6 - height, about.bottom() + 6);
        // A hand covers what is below the finger.
        let goes_above = below + height >= screen.height || self.is_touch() && above >= 0;
        let y = if goes_above { above.max(0) } else { below };
        self.rounded(Rect::new(x, y, width, height), RADIUS, theme::INK);
        for (row, line) in (0..).zip(lines) {
            self.text(line, (x + 10, y + 6 + row * style.line_height()), style);
        }
    }
}
