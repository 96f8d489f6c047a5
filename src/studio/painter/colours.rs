//! The palette of the built-in art, and the dialog that mixes any other colour.

use std::sync::LazyLock;

use super::easel::{CLEAR, Paint, chequer, opaque};
use crate::core::canvas::{Colour, Rect};
use crate::studio::item_picker::columns_of;
use crate::ui::theme::{self, BUTTON, GAP, STRONG};
use crate::ui::{Align, Answer, Event, Key, Look, Scroll, Ui};

const PALETTE_ROWS: i32 = 2;
const NARROWEST_SWATCH: i32 = 18;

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
pub(super) fn palette_height(ui: &Ui<'_>, width: i32) -> i32 {
    match ui.is_touch() || ui.is_low() {
        true => BUTTON * if ui.is_low() { 1 } else { PALETTE_ROWS } + Scroll::BAR_HEIGHT,
        false => (width * PALETTE_ROWS / palette_columns()).clamp(60, 90),
    }
}

fn palette_columns() -> i32 {
    PALETTE.len().div_ceil(PALETTE_ROWS as usize) as i32
}

/// Shows the palette, which slides if its colours would be too small, and gives the one that is clicked.
pub(super) fn palette(
    ui: &mut Ui<'_>,
    area: Rect,
    scroll: &mut Scroll,
    chosen: Paint,
) -> Option<Paint> {
    let size = (area.width / palette_columns(), area.height / PALETTE_ROWS);
    if !ui.is_touch() && !ui.is_low() && size.0 >= NARROWEST_SWATCH {
        return swatches(ui, area.centred(size.0 * palette_columns(), area.height), size, chosen);
    }
    let mut clicked = None;
    scroll.sideways(ui, area, |ui, row| {
        clicked = swatches(ui, row, (BUTTON, BUTTON), chosen);
        PALETTE.len().div_ceil((row.height / BUTTON).max(1) as usize) as i32 * BUTTON
    });
    clicked
}

fn swatches(ui: &mut Ui<'_>, area: Rect, size: (i32, i32), chosen: Paint) -> Option<Paint> {
    let mut clicked = None;
    for (at, (place, paint)) in columns_of(area, size).zip(PALETTE.iter().copied()).enumerate() {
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
        let size = (RAINBOW.0 * 18, RAINBOW.1 * 18 + GAP + 3 * BUTTON);
        let Some(mut inside) = ui.dialog(&ui.say("painter-any-colour"), size) else {
            return Answer::Cancelled;
        };
        let (across, down) =
            (inside.width / RAINBOW.0, ((inside.height - GAP - 3 * BUTTON) / RAINBOW.1).max(1));
        let field = inside
            .cut_top(RAINBOW.1 * down + GAP)
            .cut_top(RAINBOW.1 * down)
            .centred(RAINBOW.0 * across, RAINBOW.1 * down);
        ui.landmark("rainbow", field);
        let is_picking =
            ui.gripped(field) && matches!(ui.event(), Some(Event::Press(_) | Event::Move(..)));
        for (column, row) in
            (0..RAINBOW.1).flat_map(|row| (0..RAINBOW.0).map(move |column| (column, row)))
        {
            let square = Rect::new(field.x + column * across, field.y + row * down, across, down);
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
        let width = (inside.width / 4).min(140);
        let mut result = inside.cut_right(width + GAP).cut_right(width);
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
