//! A classic scene: Baltík's place, and 150 item numbers column by column.

use super::{ClassicProblem, sized};
use crate::core::bank::{COLUMNS, Cell, Facing, Grid, ItemId, ROWS, Scene};
use crate::core::locale::Message;

/// The mark is documented as "32 77 23 45" with no base, so both readings are taken.
const MARKS: [[u8; 4]; 2] = [[0x32, 0x77, 0x23, 0x45], [32, 77, 23, 45]];
const LENGTH: usize = 619;

// Where the 16-bit fields are. The first three count from 1.
const FACING: usize = 6;
const COLUMN: usize = 10;
const ROW: usize = 12;
const WIDTH: usize = 15;
const HEIGHT: usize = 17;
const ITEMS: usize = 19;

pub(crate) fn is_scene(bytes: &[u8]) -> bool {
    MARKS.iter().any(|mark| bytes.starts_with(mark))
}

/// A cell's place among the item numbers.
fn place(cell: Cell) -> usize {
    (cell.x() * ROWS + cell.y()) as usize
}

pub(crate) fn read_scene(bytes: &[u8]) -> Result<Scene, Message> {
    if !is_scene(bytes) {
        return Err(ClassicProblem::NotScene.into());
    }
    let bytes = sized::<LENGTH>(bytes)?;
    let field = |at: usize| i32::from(i16::from_le_bytes([bytes[at], bytes[at + 1]]));
    if (field(WIDTH), field(HEIGHT)) != (COLUMNS, ROWS) {
        return Err(ClassicProblem::Grid { columns: field(WIDTH), rows: field(HEIGHT) }.into());
    }
    let (numbers, _) = bytes[ITEMS..].as_chunks();
    let mut scene = Scene::of_cells(Grid::USUAL, |cell| {
        ItemId::new(i32::from_le_bytes(numbers[place(cell)]).into()).unwrap_or(ItemId::EMPTY)
    });
    let facing = Facing::ALL.into_iter().find(|facing| *facing as i32 + 1 == field(FACING));
    scene.wizard = Cell::new((field(COLUMN) - 1).into(), (field(ROW) - 1).into()).zip(facing);
    Ok(scene)
}

/// The scene's file, and how many of its cells lost the items under their top one.
pub(crate) fn write_scene(scene: &Scene) -> (Vec<u8>, usize) {
    let mut bytes = MARKS[0].to_vec();
    bytes.resize(LENGTH, 0);
    let (cell, facing) = scene.wizard.unwrap_or((Cell::BOTTOM_LEFT, Facing::East));
    let wizard = [(FACING, facing as i32 + 1), (COLUMN, cell.x() + 1), (ROW, cell.y() + 1)];
    for (at, value) in wizard.into_iter().chain([(WIDTH, COLUMNS), (HEIGHT, ROWS)]) {
        bytes[at..at + 2].copy_from_slice(&(value as i16).to_le_bytes());
    }
    let (numbers, _) = bytes[ITEMS..].as_chunks_mut();
    Cell::all().for_each(|cell| numbers[place(cell)] = scene.top(cell).number().to_le_bytes());
    let is_piled =
        |cell: &Cell| scene.pile(*cell).iter().filter(|item| **item != ItemId::EMPTY).count() > 1;
    (bytes, Cell::all().filter(is_piled).count())
}
