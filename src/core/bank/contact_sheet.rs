//! A bank laid out for printing, with each item's number and name.

use super::{Bank, CELL_HEIGHT, CELL_WIDTH, COLUMNS, Cell};
use crate::core::canvas::{Canvas, Colour, Face, Font, Rect};
use crate::core::locale::Language;

const ZOOM: i32 = 3;
const TILE_WIDTH: i32 = CELL_WIDTH * ZOOM + 14;
const TILE_HEIGHT: i32 = CELL_HEIGHT * ZOOM + 66;
const MARGIN: i32 = 24;
const HEADING: i32 = 72;
const PAPER: Colour = Colour::hex(0xe3e8f2);

/// Draws the rows of `bank` that have pictures, numbered as the items of bank `number`.
pub(crate) fn contact_sheet(bank: &Bank, number: u32, title: &str, language: Language) -> Canvas {
    let sprite = |cell: Cell| bank.sprite(cell.index() as u32 + 1);
    let mut rows: Vec<i32> =
        Cell::all().filter(|cell| sprite(*cell).is_some()).map(Cell::y).collect();
    rows.dedup();
    let height = HEADING + rows.len() as i32 * TILE_HEIGHT + MARGIN;
    let mut sheet = Canvas::new(2 * MARGIN + COLUMNS * TILE_WIDTH, height);
    sheet.fill_rect(sheet.bounds(), Colour::WHITE);
    sheet.text(title, MARGIN + 4, 14, Font::new(Face::Bold, 32), Colour::INK);
    for cell in Cell::all() {
        let (Some(row), Some(sprite)) = (rows.iter().position(|y| *y == cell.y()), sprite(cell))
        else {
            continue;
        };
        let (x, y) = (MARGIN + cell.x() * TILE_WIDTH, HEADING + row as i32 * TILE_HEIGHT);
        let picture = Rect::new(x + 7, y + 3, CELL_WIDTH * ZOOM, CELL_HEIGHT * ZOOM);
        sheet.rounded_rect(picture.inset(-3), 5, PAPER);
        sheet.blit_zoomed(sprite, picture.x, picture.y, ZOOM);
        let index = cell.index() as u32 + 1;
        let mut caption = |text: &str, y: i32, font: Font| {
            let x = picture.centre().0 - font.width(text) / 2;
            sheet.text(text, x, picture.bottom() + y, font, Colour::INK);
        };
        caption(&(number * 1000 + index).to_string(), 2, Font::new(Face::Bold, 18));
        if let Some(name) = bank.names.of(index, language).first() {
            let font = Font::new(Face::Sans, 14);
            let spaced = name.replace('_', " ");
            let mut rest = name.as_str();
            // A long name is broken where it has an underscore.
            for (y, line) in [24, 40].into_iter().zip(font.wrap(&spaced, TILE_WIDTH - 14)) {
                let end = line.len() + usize::from(rest[line.len()..].starts_with('_'));
                caption(&rest[..end], y, font);
                rest = &rest[end..];
            }
        }
    }
    sheet
}
