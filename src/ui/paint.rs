//! Draws shapes, pictures and text at the zoom.

use std::hash::Hash;
use std::sync::Arc;

use super::repainter::Paint;
use super::theme::{self, Style};
use super::{Icon, Ui, zoom};
use crate::core::canvas::{Canvas, Colour, Font, Rect, Sprite};

/// A longer line of text is never measured whole: it fits no screen.
const LONGEST_LABEL: usize = 600;

/// From this size, painting a border's four sides is quicker than painting under the whole ground.
const LARGE_FRAME: i32 = 150;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

impl Ui<'_> {
    fn scaled(&self, length: i32) -> i32 {
        length.saturating_mul(self.zoom).div_euclid(zoom::UNIT)
    }

    /// A rectangle in the window's pixels. Neighbours stay neighbours.
    pub(crate) fn real(&self, rect: Rect) -> Rect {
        let (x, y) = (self.scaled(rect.x), self.scaled(rect.y));
        let side =
            |end: i32, start: i32, logical: i32| (self.scaled(end) - start).max(logical.min(1));
        Rect::new(x, y, side(rect.right(), x, rect.width), side(rect.bottom(), y, rect.height))
    }

    pub(super) fn shows(&self, rect: Rect) -> bool {
        self.draws && rect.intersect(self.clip).area() > 0
    }

    fn font(&self, style: Style) -> Font {
        Font::new(style.face, self.scaled(style.size))
    }

    /// Paints a place in the window's pixels.
    fn stroke(&mut self, place: Rect, paint: Paint, likeness: impl Hash) {
        if self.draws {
            let reach = place.intersect(self.real(self.clip));
            self.shell.repainter.note(place, reach, paint, likeness);
        }
    }

    pub(crate) fn fill(&mut self, rect: Rect, colour: Colour) {
        self.stroke(self.real(rect), Paint::Fill(colour), colour);
    }

    pub(crate) fn tint(&mut self, rect: Rect, colour: Colour, alpha: u8) {
        self.stroke(self.real(rect), Paint::Tint(colour, alpha), (colour, alpha));
    }

    pub(crate) fn outline(&mut self, rect: Rect, border: i32, colour: Colour) {
        let border = self.scaled(border).max(1);
        self.stroke(self.real(rect), Paint::Outline(border, colour), (border, colour));
    }

    pub(crate) fn rounded(&mut self, rect: Rect, radius: i32, colour: Colour) {
        let radius = self.scaled(radius);
        self.stroke(self.real(rect), Paint::Rounded(radius, colour), (radius, colour));
    }

    /// A rounded rectangle with a border.
    pub(crate) fn framed(&mut self, rect: Rect, (border, edge): (i32, Colour), ground: Colour) {
        if rect.width.min(rect.height) < LARGE_FRAME {
            self.rounded(rect, theme::RADIUS, edge);
        } else {
            let (mut rest, rim) = (rect, border + theme::RADIUS);
            for cut in [Rect::cut_top, Rect::cut_bottom, Rect::cut_left, Rect::cut_right] {
                self.within(cut(&mut rest, rim), |ui| ui.rounded(rect, theme::RADIUS, edge));
            }
        }
        self.rounded(rect.inset(border), theme::RADIUS - border, ground);
    }

    /// A sheet of paper on the desk.
    pub(crate) fn card(&mut self, rect: Rect) {
        self.framed(rect, (1, theme::EDGE), theme::PAPER);
    }

    pub(crate) fn sprite(&mut self, sprite: &Sprite, rect: Rect) {
        if self.shows(rect) {
            let place = self.real(rect);
            let (fingerprint, stretched) = self.shell.stretched.get(sprite, place);
            self.stroke(place, Paint::Sprite(stretched), fingerprint);
        }
    }

    pub(crate) fn picture(&mut self, picture: &Canvas, rect: Rect) {
        if self.shows(rect) {
            self.fresh_picture(picture.clone(), rect);
        }
    }

    /// The same with no copy, for a picture that was made for this pass.
    pub(crate) fn fresh_picture(&mut self, picture: Canvas, rect: Rect) {
        let size = picture.bounds();
        self.stroke(self.real(rect), Paint::Picture(picture), size);
    }

    /// Draws an icon of a size in the middle of a rectangle.
    pub(crate) fn icon(&mut self, icon: Icon, rect: Rect, size: i32, colour: Colour) {
        if !self.shows(rect) {
            return;
        }
        let side = self.scaled(size).max(1);
        let square = self.real(rect).centred(side, side);
        let coverage = self.shell.icons.entry((icon, side));
        let coverage = Arc::clone(coverage.or_insert_with(|| icon.coverage(side).into()));
        self.stroke(square, Paint::Stencil(coverage, colour), (icon, colour));
    }

    pub(crate) fn text_width(&self, text: &str, style: Style) -> i32 {
        (self.font(style).width(text).saturating_mul(zoom::UNIT)).saturating_add(self.zoom - 1)
            / self.zoom
    }

    /// Draws one line from its top left corner.
    pub(crate) fn text(&mut self, text: &str, (x, y): (i32, i32), style: Style) {
        if self.shows(Rect::new(x, y, i32::MAX / 2, style.line_height())) {
            let font = self.font(style);
            let place =
                Rect::new(self.scaled(x), self.scaled(y), font.width(text), font.line_height());
            // Accents and slanted letters stick out of their line.
            let reach = place.inset(-place.height / 2).intersect(self.real(self.clip));
            let paint = Paint::Text(text.to_owned(), font, style.colour);
            self.shell.repainter.note(place, reach, paint, (text, font, style.colour));
            if self.is_watched() {
                self.landmark(
                    text,
                    Rect::new(x, y, self.text_width(text, style), style.line_height()),
                );
            }
        }
    }

    /// Draws one line in a rectangle, half way down; one that does not fit ends in an ellipsis.
    pub(crate) fn label(&mut self, text: &str, rect: Rect, style: Style, align: Align) {
        if !self.shows(rect) {
            return;
        }
        let shown = self.fitted(text, rect.width, style);
        self.shell
            .seen
            .iter_mut()
            .filter(|_| shown != text)
            .for_each(|seen| seen.cut.push(text.to_owned()));
        let spare = rect.width - self.text_width(&shown, style);
        let x = rect.x + [0, spare / 2, spare][align as usize];
        self.text(&shown, (x, rect.y + (rect.height - style.line_height()) / 2), style);
    }

    /// A label of the user's own, which may well be too long: its tooltip has more of it.
    pub(crate) fn value(&mut self, text: &str, rect: Rect, style: Style) {
        let text: String = text.chars().take(LONGEST_LABEL).collect();
        let shown = self.fitted(&text, rect.width, style);
        if shown != text {
            self.tip(rect, |_| text);
        }
        self.label(&shown, rect, style, Align::Left);
    }

    /// One line of a text, ending in an ellipsis if it is wider than `width`.
    fn fitted(&self, text: &str, width: i32, style: Style) -> String {
        let mut shown: String = text
            .chars()
            .take(LONGEST_LABEL)
            .map(|letter| if letter == '\n' { ' ' } else { letter })
            .collect();
        if self.text_width(&shown, style) > width {
            let room = self.scaled(width - self.text_width("…", style));
            shown.truncate(self.font(style).first_overflow(&shown, room).unwrap_or(shown.len()));
            shown.push('…');
        }
        shown
    }

    pub(crate) fn wrap<'t>(&self, text: &'t str, width: i32, style: Style) -> Vec<&'t str> {
        self.font(style).wrap(text, self.scaled(width))
    }

    pub(crate) fn paragraph_height(&self, text: &str, width: i32, style: Style) -> i32 {
        self.wrap(text, width, style).len() as i32 * style.line_height()
    }

    /// Draws wrapped text from the top of a rectangle, as many lines as fit, and gives its height.
    pub(crate) fn paragraph(&mut self, text: &str, rect: Rect, style: Style) -> i32 {
        let lines = self.wrap(text, rect.width, style);
        let fitting = lines.len().min((rect.height / style.line_height()).max(1) as usize);
        for (index, line) in lines[..fitting].iter().enumerate() {
            let line =
                if index + 1 == fitting { lines[index..].join(" ") } else { (*line).to_owned() };
            let row = Rect::new(
                rect.x,
                rect.y + index as i32 * style.line_height(),
                rect.width + 1,
                style.line_height(),
            );
            self.label(&line, row, style, Align::Left);
        }
        fitting as i32 * style.line_height()
    }

    /// Whether a test wants the landmarks.
    pub(crate) fn is_watched(&self) -> bool {
        self.shell.seen.is_some()
    }

    /// Names a place on the screen, by which a test finds it.
    pub(crate) fn landmark(&mut self, name: &str, rect: Rect) {
        if self.is_watched() && self.shows(rect) && self.enabled {
            let place = self.real(rect.intersect(self.clip));
            self.shell
                .seen
                .iter_mut()
                .for_each(|seen| seen.landmarks.push((name.to_owned(), place)));
        }
    }
}
