//! The strip under the text: help with what is at the caret, or what is wrong there.

use crate::core::bank::{Assets, CELL_HEIGHT, CELL_WIDTH};
use crate::core::canvas::{Colour, Rect};
use crate::core::script::assist::{Help, Picture};
use crate::studio::item_picker::ITEM_GROUND;
use crate::ui::Ui;
use crate::ui::theme::{self, BODY, CODE, GAP, Style};

const TEXT: Style = Style { size: 16, ..BODY };
pub(super) const HEIGHT: i32 = 3 * TEXT.line_height() + GAP;

/// Draws an item or a colour, `scale` times a cell's size, in the middle of a place.
pub(super) fn picture(ui: &mut Ui<'_>, place: Rect, shown: Picture, assets: &Assets, scale: i32) {
    let place = place.centred(CELL_WIDTH * scale, CELL_HEIGHT * scale);
    match shown {
        Picture::Colour(colour) => ui.framed(place.inset(2), (1, theme::FAINT), colour),
        Picture::Item(item) => {
            let Some(sprite) = assets.sprite(item) else { return };
            ui.fill(place, ITEM_GROUND);
            ui.sprite(sprite, place);
            ui.landmark(&format!("item {}", item.number()), place);
        }
    }
}

/// Draws as much of a text as fits; the tooltip of the last line has the rest.
pub(super) fn words(ui: &mut Ui<'_>, mut area: Rect, text: &str, ink: Colour) {
    let lines = ui.wrap(text, area.width - 1, TEXT);
    let whole = lines.len().min((area.height / TEXT.line_height()).max(1) as usize);
    let whole = whole.saturating_sub(1);
    for line in lines[..whole].iter().copied().chain([lines[whole..].join(" ").as_str()]) {
        ui.value(line, area.cut_top(TEXT.line_height()), TEXT.coloured(ink));
    }
}

pub(super) fn help(ui: &mut Ui<'_>, mut area: Rect, help: &Help, assets: &Assets) {
    if let Some(shown) = help.picture {
        picture(
            ui,
            area.cut_right(2 * CELL_WIDTH + GAP).cut_right(2 * CELL_WIDTH),
            shown,
            assets,
            2,
        );
    }
    let (row, style) = (area.cut_top(TEXT.line_height()), CODE.coloured(theme::ACCENT));
    // A long usage is written smaller, since its end is where the rarer arguments are.
    let mut sizes = (11..=style.size).rev().map(|size| Style { size, ..style });
    let style =
        sizes.find(|style| ui.text_width(&help.usage, *style) <= row.width).unwrap_or(style);
    if !help.marked.is_empty() {
        let [from, to] =
            [help.marked.start, help.marked.end].map(|at| ui.text_width(&help.usage[..at], style));
        let mark =
            Rect { x: row.x + from - 2, width: to - from + 4, ..row }.intersect(row.inset(-2));
        ui.rounded(mark, 4, theme::LIT);
        ui.landmark(&format!("argument {}", &help.usage[help.marked.clone()]), mark);
    }
    ui.value(&help.usage, row, style);
    words(ui, area, &ui.word(&help.about), theme::INK);
}
