//! The grid of 15 x 10 cells that a bank, a scene and the stage share.

use crate::core::canvas::Rect;

pub(crate) const COLUMNS: i32 = 15;
pub(crate) const ROWS: i32 = 10;
pub(crate) const CELL_WIDTH: i32 = 39;
pub(crate) const CELL_HEIGHT: i32 = 29;
pub(crate) const STAGE_WIDTH: i32 = COLUMNS * CELL_WIDTH;
pub(crate) const STAGE_HEIGHT: i32 = ROWS * CELL_HEIGHT;

/// A cell that is on the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cell {
    x: i32,
    y: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Facing {
    East,
    South,
    West,
    North,
}

impl Cell {
    pub(crate) const BOTTOM_LEFT: Self = Self { x: 0, y: ROWS - 1 };

    pub(crate) fn new(x: i64, y: i64) -> Option<Self> {
        let (x, y) = (i32::try_from(x).ok()?, i32::try_from(y).ok()?);
        Rect::new(0, 0, COLUMNS, ROWS).contains(x, y).then_some(Self { x, y })
    }

    /// Every cell, along the rows.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..ROWS).flat_map(|y| (0..COLUMNS).map(move |x| Self { x, y }))
    }

    pub(crate) fn x(self) -> i32 {
        self.x
    }

    pub(crate) fn y(self) -> i32 {
        self.y
    }

    /// The cell's place in [`Self::all`].
    pub(crate) fn index(self) -> usize {
        (self.y * COLUMNS + self.x) as usize
    }

    pub(crate) fn rect(self) -> Rect {
        Rect::new(self.x * CELL_WIDTH, self.y * CELL_HEIGHT, CELL_WIDTH, CELL_HEIGHT)
    }

    pub(crate) fn neighbour(self, facing: Facing) -> Option<Self> {
        let (dx, dy) = [(1, 0), (0, 1), (-1, 0), (0, -1)][facing as usize];
        Self::new((self.x + dx).into(), (self.y + dy).into())
    }
}

impl Facing {
    /// Clockwise, as the pictures of a costume are.
    pub(crate) const ALL: [Self; 4] = [Self::East, Self::South, Self::West, Self::North];

    /// The id of the facing's word, which is also its name in files.
    pub(crate) fn id(self) -> &'static str {
        ["east", "south", "west", "north"][self as usize]
    }

    pub(crate) fn right(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    pub(crate) fn left(self) -> Self {
        Self::ALL[(self as usize + 3) % 4]
    }
}
