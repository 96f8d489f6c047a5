//! A classic bank: 150 records, each an item in four bit-planes.

use super::colours::{Indexed, PALETTE};
use super::{ClassicProblem, sized};
use crate::core::bank::{Bank, CELL_HEIGHT, CELL_WIDTH, Cell, ITEMS_IN_BANK};
use crate::core::canvas::{Colour, Sprite};
use crate::core::locale::Message;

const MARK: &[u8] = b"BANK";

/// The mark and a palette, which the original ignores too.
const HEADER: usize = MARK.len() + 3 * PALETTE.len();
const RECORD: usize = 586;
const LENGTH: usize = HEADER + ITEMS_IN_BANK as usize * RECORD;

/// A record starts with the last column, the walkable flag, the last row and the transparent colour.
const PIXELS_START: usize = 4;
const LAST_COLUMN: u8 = CELL_WIDTH as u8 - 1;
const LAST_ROW: u8 = CELL_HEIGHT as u8 - 1;
const NONE_TRANSPARENT: u8 = 0xff;

const PLANES: usize = 4;
const BYTES_IN_PLANE: usize = 5;

pub(crate) fn is_bank(bytes: &[u8]) -> bool {
    bytes.starts_with(MARK)
}

/// Where a record keeps each bit of a pixel's colour, the top one first: a byte and a mask.
fn bits(x: i32, y: i32) -> [(usize, u8); PLANES] {
    let (x, y) = (x as usize, y as usize);
    std::array::from_fn(|plane| {
        (PIXELS_START + (y * PLANES + plane) * BYTES_IN_PLANE + x / 8, 0x80 >> (x % 8))
    })
}

pub(crate) fn read_bank(bytes: &[u8]) -> Result<Bank, Message> {
    if !is_bank(bytes) {
        return Err(ClassicProblem::NotBank.into());
    }
    let (records, _) = sized::<LENGTH>(bytes)?[HEADER..].as_chunks::<RECORD>();
    let mut bank = Bank::blank();
    bank.is_classic = true;
    for (cell, record) in Cell::all().zip(records) {
        let [last_column, walkable, last_row, transparent, ..] = *record;
        // A record of zeros was never painted.
        if !matches!((last_column, last_row), (LAST_COLUMN, LAST_ROW) | (0, 0)) {
            return Err(ClassicProblem::Item { index: cell.index() + 1 }.into());
        }
        let pixel = |x, y| {
            let set = bits(x, y).map(|(byte, mask)| u8::from(record[byte] & mask != 0));
            let index = set.into_iter().fold(0, |index, bit| index << 1 | bit);
            let [red, green, blue] = Colour::hex(PALETTE[usize::from(index)]).parts();
            [red, green, blue, if index == transparent { 0 } else { u8::MAX }]
        };
        bank.set(cell, Sprite::new(CELL_WIDTH, CELL_HEIGHT, pixel));
        if walkable != 0 {
            bank.names.set_walkable(cell.index() as u32 + 1);
        }
    }
    Ok(bank)
}

/// The bank's file, and how many of its items had to change their colours.
pub(crate) fn write_bank(bank: &Bank) -> (Vec<u8>, usize) {
    let (mut bytes, mut changed) = (MARK.to_vec(), 0);
    bytes.extend(PALETTE.iter().flat_map(|colour| Colour::hex(*colour).parts()));
    for cell in Cell::all() {
        let item = Indexed::of(bank.at(cell), bank.at(cell).backing());
        let walkable = bank.names.is_walkable(cell.index() as u32 + 1).into();
        let transparent = item.transparent.unwrap_or(NONE_TRANSPARENT);
        let mut record = [0; RECORD];
        record[..PIXELS_START].copy_from_slice(&[LAST_COLUMN, walkable, LAST_ROW, transparent]);
        for (at, index) in (0..).zip(item.pixels) {
            for (plane, (byte, mask)) in (0..).zip(bits(at % CELL_WIDTH, at / CELL_WIDTH)) {
                record[byte] |= if index & 0b1000 >> plane == 0 { 0 } else { mask };
            }
        }
        bytes.extend(record);
        changed += usize::from(!item.is_exact);
    }
    (bytes, changed)
}
