//! The palette of the built-in art, and the dialog that mixes any other colour.

use std::sync::LazyLock;

use super::easel::{CLEAR, Paint, chequer, opaque};
use crate::core::canvas::{Colour, Rect};
use crate::ui::theme::{self, BUTTON, GAP, STRONG};
use crate::ui::{Align, Answer, Event, Key, Look, Ui};

const PALETTE_ROWS: i32 = 2;

static PALETTE: LazyLock<Vec<Paint>> = LazyLock::new(|| {
    let colour = |line: &str| {
        let mut parts = line.split_whitespace().map(|part| part.parse().ok());
        Some([parts.next()??, parts.next()??, parts.next()??, u8::MAX])
    };
    include_str!("../../../sprites/palette.gpl").lines().filter_map(colour).chain([CLEAR]).collect()
});

/// A colour over the chequer, which shows how see-through it is.
pub(super) fn swatch(ui: &mut Ui<'_>, place: Rect, [red, green, blue, alpha]: Paint) {
    chequer(ui, place, 6);
    ui.tint(place, Colour::rgb(red, green, blue), alpha);
    ui.outline(place, 1, theme::FAINT);
}

/// The height of the palette at a width.
pub(super) fn palette_height(width: i32) -> i32 {
    (width * PALETTE_ROWS / palette_columns()).clamp(60, 90)
}

fn palette_columns() -> i32 {
    PALETTE.len().div_ceil(PALETTE_ROWS as usize) as i32
}

/// Shows the palette, and gives the colour that is clicked.
pub(super) fn palette(ui: &mut Ui<'_>, area: Rect, chosen: Paint) -> Option<Paint> {
    let (width, height) = (area.width / palette_columns(), area.height / PALETTE_ROWS);
    let area = area.centred(width * palette_columns(), area.height);
    let mut clicked = None;
    for (at, paint) in (0..).zip(PALETTE.iter().copied()) {
        let place = Rect::new(
            area.x + at / PALETTE_ROWS * width,
            area.y + at % PALETTE_ROWS * height,
            width,
            height,
        );
        if paint == chosen {
            ui.rounded(place.inset(-1), 4, theme::INK);
            ui.fill(place.inset(2), theme::PAPER);
        }
        swatch(
            ui,
            place.inset(if paint == chosen { 4 } else { 1 + i32::from(!ui.hovered(place)) }),
            paint,
        );
        ui.landmark(&format!("colour {at}"), place);
        if paint == CLEAR {
            ui.tip(place, |ui| ui.say("painter-clear-colour"));
        }
        clicked = clicked.or(ui.clicked(place).then_some(paint));
    }
    clicked
}

/// Mixes a colour: roughly on a rainbow, and exactly by its red, green and blue.
pub(super) struct Mixer([u8; 3]);

/// The rainbow's columns and rows.
const RAINBOW: (i32, i32) = (36, 13);

/// The hue goes along the columns, and the rows go from light to dark.
fn rainbow(column: i32, row: i32) -> Colour {
    let part = |peak: i32| {
        let sixth = RAINBOW.0 / 6;
        let away = (column - peak * sixth).rem_euclid(RAINBOW.0);
        ((2 * sixth - away.min(RAINBOW.0 - away)) * 255 / sixth).clamp(0, 255) as u8
    };
    let (hue, middle) = (Colour::rgb(part(0), part(2), part(4)), RAINBOW.1 / 2);
    let towards = if row < middle { Colour::WHITE } else { Colour::BLACK };
    hue.mix(towards, ((row - middle).abs() * 255 / (middle + 1)) as u8)
}

impl Mixer {
    pub(super) fn new([red, green, blue, _]: Paint) -> Self {
        Self([red, green, blue])
    }

    pub(super) fn show(&mut self, ui: &mut Ui<'_>) -> Answer<Paint> {
        let side = 18;
        let size = (RAINBOW.0 * side, RAINBOW.1 * side + GAP + 3 * BUTTON);
        let Some(mut inside) = ui.dialog(&ui.say("painter-any-colour"), size) else {
            return Answer::Cancelled;
        };
        let field = inside.cut_top(RAINBOW.1 * side + GAP).cut_top(RAINBOW.1 * side);
        ui.landmark("rainbow", field);
        let is_picking =
            ui.gripped(field) && matches!(ui.event(), Some(Event::Press(_) | Event::Move(..)));
        for (column, row) in
            (0..RAINBOW.1).flat_map(|row| (0..RAINBOW.0).map(move |column| (column, row)))
        {
            let square = Rect::new(field.x + column * side, field.y + row * side, side, side);
            let colour = rainbow(column, row);
            if is_picking && ui.under_mouse(square) {
                self.0 = colour.parts();
            }
            ui.fill(square, colour);
            if self.0 == colour.parts() {
                ui.outline(square, 3, theme::PAPER);
                ui.outline(square, 1, theme::INK);
            }
        }
        let mut result = inside.cut_right(140 + GAP).cut_right(140);
        for (part, colour) in self.0.iter_mut().zip([Colour::RED, Colour::GREEN, Colour::BLUE]) {
            let mut row = inside.cut_top(BUTTON);
            ui.rounded(row.cut_left(30).centred(22, 22), 11, colour);
            ui.label(&part.to_string(), row.cut_right(44), STRONG, Align::Right);
            ui.slider(row, f64::from(*part) / 255.0)
                .inspect(|share| *part = (share * 255.0).round() as u8);
        }
        let paint = opaque(Colour::rgb(self.0[0], self.0[1], self.0[2]));
        let is_done = ui.button(result.cut_bottom(BUTTON), None, &ui.say("ui-ok"), Look::Main);
        swatch(ui, result.cut_top(result.height - GAP), paint);
        if is_done || ui.key(Key::Enter) { Answer::Given(paint) } else { Answer::Open }
    }
}
