//! Grids of cells. A bank has the usual one of 15 x 10, and a scene and the stage may have a larger.

use crate::core::canvas::Rect;

pub(crate) const COLUMNS: i32 = 15;
pub(crate) const ROWS: i32 = 10;
pub(crate) const CELL_WIDTH: i32 = 39;
pub(crate) const CELL_HEIGHT: i32 = 29;
pub(crate) const STAGE_WIDTH: i32 = COLUMNS * CELL_WIDTH;
pub(crate) const STAGE_HEIGHT: i32 = ROWS * CELL_HEIGHT;

/// The limits of a scene. Its picture then takes 27 MB.
pub(crate) const LONGEST_GRID: i32 = 200;
pub(crate) const MOST_CELLS: i32 = 6000;

/// At least the usual columns and rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Grid {
    columns: i32,
    rows: i32,
}

/// A cell of a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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

impl Default for Grid {
    fn default() -> Self {
        Self::USUAL
    }
}

impl Grid {
    pub(crate) const USUAL: Self = Self { columns: COLUMNS, rows: ROWS };

    pub(crate) fn new(columns: i32, rows: i32) -> Option<Self> {
        let fits = (COLUMNS..=LONGEST_GRID).contains(&columns)
            && (ROWS..=LONGEST_GRID).contains(&rows)
            && columns * rows <= MOST_CELLS;
        fits.then_some(Self { columns, rows })
    }

    pub(crate) fn columns(self) -> i32 {
        self.columns
    }

    pub(crate) fn rows(self) -> i32 {
        self.rows
    }

    pub(crate) fn count(self) -> usize {
        (self.columns * self.rows) as usize
    }

    pub(crate) fn rect(self) -> Rect {
        Rect::new(0, 0, self.columns * CELL_WIDTH, self.rows * CELL_HEIGHT)
    }

    pub(crate) fn cell(self, x: i64, y: i64) -> Option<Cell> {
        let (x, y) = (i32::try_from(x).ok()?, i32::try_from(y).ok()?);
        Rect::new(0, 0, self.columns, self.rows).contains(x, y).then_some(Cell { x, y })
    }

    pub(crate) fn cell_at(self, (x, y): (i32, i32)) -> Option<Cell> {
        self.cell(x.div_euclid(CELL_WIDTH).into(), y.div_euclid(CELL_HEIGHT).into())
    }

    /// Every cell, along the rows.
    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> {
        self.cells_under(self.rect())
    }

    /// The cells that some pixels lie in.
    pub(crate) fn cells_under(self, pixels: Rect) -> impl Iterator<Item = Cell> {
        let rect = Some(pixels.intersect(self.rect())).filter(|rect| rect.area() > 0);
        rect.into_iter().flat_map(|rect| {
            let columns = rect.x / CELL_WIDTH..=(rect.right() - 1) / CELL_WIDTH;
            let rows = rect.y / CELL_HEIGHT..=(rect.bottom() - 1) / CELL_HEIGHT;
            rows.flat_map(move |y| columns.clone().map(move |x| Cell { x, y }))
        })
    }

    /// A cell's place in [`Self::cells`]. One of a larger grid may have none.
    pub(crate) fn place(self, cell: Cell) -> Option<usize> {
        (cell.x < self.columns && cell.y < self.rows)
            .then(|| (cell.y * self.columns + cell.x) as usize)
    }

    pub(crate) fn neighbour(self, cell: Cell, facing: Facing) -> Option<Cell> {
        let (dx, dy) = [(1, 0), (0, 1), (-1, 0), (0, -1)][facing as usize];
        self.cell((cell.x + dx).into(), (cell.y + dy).into())
    }

    /// Its own cell that is nearest to one of any grid.
    pub(crate) fn nearest(self, cell: Cell) -> Cell {
        Cell { x: cell.x.min(self.columns - 1), y: cell.y.min(self.rows - 1) }
    }
}

impl Cell {
    pub(crate) const BOTTOM_LEFT: Self = Self { x: 0, y: ROWS - 1 };

    /// One of the usual grid.
    pub(crate) fn new(x: i64, y: i64) -> Option<Self> {
        Grid::USUAL.cell(x, y)
    }

    /// Every cell of the usual grid, along the rows.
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
        debug_assert!(Grid::USUAL.place(self).is_some());
        (self.y * COLUMNS + self.x) as usize
    }

    pub(crate) fn rect(self) -> Rect {
        Rect::new(self.x * CELL_WIDTH, self.y * CELL_HEIGHT, CELL_WIDTH, CELL_HEIGHT)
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
