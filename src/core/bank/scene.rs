//! Scenes: a grid of item numbers in a small text file.

use std::fmt;
use std::sync::Arc;

use super::{COLUMNS, Cell, Facing, Grid, ItemId, LONGEST_GRID, MOST_CELLS, ROWS};
use crate::core::locale::{Language, Message, fold, problems};

/// The latest version of the format. A scene that needs nothing of it is written as version 1.
const VERSION: u32 = 2;

/// More grids than anyone paints over each other; it keeps loading a scene quick.
const MOST_LAYERS: usize = 16;

problems! {
    /// What is wrong with a scene file.
    enum SceneProblem {
        Version { found: String } = "scene-version",
        Wizard = "scene-wizard",
        Names = "scene-names",
        Item { found: String } = "scene-item",
        Size { columns: i32, rows: i32, longest: i32, most: i32 } = "scene-size",
        Columns { found: usize, wanted: i32 } = "scene-columns",
        Rows { found: usize, wanted: i32 } = "scene-rows",
        Layers { limit: usize } = "scene-layers",
    }
}

/// What a scene is called in each language.
pub(super) type SceneNames = [String; Language::ALL.len()];

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Scene {
    grid: Grid,
    /// Layers one after another, each painted over those before it.
    cells: Vec<Option<ItemId>>,
    pub(crate) wizard: Option<(Cell, Facing)>,
    pub(super) names: Option<Arc<SceneNames>>,
    /// The comments of its file, which saving it again must not lose.
    comments: Vec<String>,
    /// It stands for a scene that an exercise does not accept, so opening it changes nothing.
    pub(crate) is_ignored: bool,
}

impl Scene {
    pub(crate) fn parse(text: &str) -> Result<Self, Message> {
        let mut scene = Self::default();
        crate::core::locale::for_each_line(text, |words| scene.add_line(words))?;
        let (rows, wanted) = (scene.cells.len() / scene.grid.columns() as usize, scene.grid.rows());
        if rows == 0 || !rows.is_multiple_of(wanted as usize) {
            return Err(SceneProblem::Rows { found: rows, wanted }.into());
        }
        let comments = text.lines().filter_map(|line| Some(&line[line.find('#')?..]));
        scene.comments = comments.map(str::to_owned).collect();
        Ok(scene)
    }

    /// A scene with one item in every cell.
    pub(crate) fn of_cells(grid: Grid, item: impl Fn(Cell) -> ItemId) -> Self {
        Self { grid, cells: grid.cells().map(|cell| Some(item(cell))).collect(), ..Self::default() }
    }

    pub(crate) fn empty(grid: Grid) -> Self {
        Self { grid, ..Self::default() }
    }

    pub(crate) fn grid(&self) -> Grid {
        self.grid
    }

    /// Gives it another size. What lies outside that is lost.
    pub(crate) fn resize(&mut self, grid: Grid) {
        let at = |layer: &[Option<ItemId>], cell| layer[self.grid.place(cell)?];
        let layers = self.cells.chunks(self.grid.count());
        self.cells =
            layers.flat_map(|layer| grid.cells().map(move |cell| at(layer, cell))).collect();
        (self.grid, self.wizard) = (grid, self.wizard.map(|(cell, to)| (grid.nearest(cell), to)));
        self.drop_empty_layers();
    }

    fn drop_empty_layers(&mut self) {
        let used = self.cells.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
        self.cells.truncate(used.next_multiple_of(self.grid.count()));
    }

    pub(crate) fn ignored() -> Self {
        Self { is_ignored: true, ..Self::default() }
    }

    /// Whether opening the two does the same.
    pub(crate) fn is_same_as(&self, other: &Self) -> bool {
        (self.grid, self.wizard, self.is_ignored) == (other.grid, other.wizard, other.is_ignored)
            && self.items().eq(other.items())
    }

    /// A scene that shows a whole bank.
    pub(crate) fn of_bank(bank: u32) -> Self {
        let cells = ItemId::all_in(bank).map(Some).collect();
        Self { cells, ..Self::default() }
    }

    fn add_line(&mut self, words: &[&str]) -> Result<(), SceneProblem> {
        match (fold(words[0]).as_str(), &words[1..]) {
            ("baltik", [_, version]) if matches!(version.parse(), Ok(1..=VERSION)) => {}
            ("baltik", _) => return Err(SceneProblem::Version { found: words.join(" ") }),
            ("size", sides) => {
                let (columns, rows, longest, most) = (COLUMNS, ROWS, LONGEST_GRID, MOST_CELLS);
                let grid = size(sides).filter(|_| self.cells.is_empty() && self.wizard.is_none());
                self.grid = grid.ok_or(SceneProblem::Size { columns, rows, longest, most })?;
            }
            ("names", names) => {
                let names = <[&str; _]>::try_from(names).map_err(|_| SceneProblem::Names)?;
                self.names = Some(Arc::new(names.map(str::to_owned)));
            }
            ("wizard", place) => {
                self.wizard = Some(wizard(self.grid, place).ok_or(SceneProblem::Wizard)?)
            }
            _ => {
                let row = words.iter().copied().map(item).collect::<Result<Vec<_>, _>>()?;
                let wanted = self.grid.columns();
                if row.len() != wanted as usize {
                    return Err(SceneProblem::Columns { found: row.len(), wanted });
                }
                if self.cells.len() == MOST_LAYERS * self.grid.count() {
                    return Err(SceneProblem::Layers { limit: MOST_LAYERS });
                }
                self.cells.extend(row);
            }
        }
        Ok(())
    }

    /// Every item with its cell, in the order of painting.
    pub(crate) fn items(&self) -> impl Iterator<Item = (Cell, ItemId)> {
        placed(self.grid, &self.cells)
    }

    /// The lowest layer, along the rows; nothing if the scene is empty.
    pub(crate) fn ground(&self) -> &[Option<ItemId>] {
        self.cells.get(..self.grid.count()).unwrap_or_default()
    }

    /// The items of the other layers, in the order of painting.
    pub(crate) fn above_ground(&self) -> impl Iterator<Item = (Cell, ItemId)> {
        placed(self.grid, self.cells.get(self.grid.count()..).unwrap_or_default())
    }

    /// The items that lie in a cell, the lowest first.
    pub(crate) fn pile(&self, cell: Cell) -> Vec<ItemId> {
        let first = self.grid.place(cell).unwrap_or(usize::MAX);
        self.cells.iter().skip(first).step_by(self.grid.count()).flatten().copied().collect()
    }

    /// The item that a program finds in a cell.
    pub(crate) fn top(&self, cell: Cell) -> ItemId {
        self.pile(cell).pop().unwrap_or(ItemId::EMPTY)
    }

    /// Makes these the items of a cell. Of too many, the ground and the highest stay.
    pub(crate) fn set_pile(&mut self, cell: Cell, mut pile: Vec<ItemId>) {
        let Some(place) = self.grid.place(cell).filter(|_| pile != self.pile(cell)) else { return };
        while pile.len() > MOST_LAYERS {
            pile.remove(1);
        }
        self.cells.resize(self.cells.len().max(pile.len() * self.grid.count()), None);
        for (level, layer) in self.cells.chunks_mut(self.grid.count()).enumerate() {
            layer[place] = pile.get(level).copied();
        }
        if pile.len() * self.grid.count() < self.cells.len() {
            self.drop_empty_layers();
        }
    }

    /// Lays an item over what is in a cell, which is never there twice. The empty item erases.
    pub(crate) fn put(&mut self, item: ItemId, cell: Cell) {
        let mut pile = self.pile(cell);
        pile.retain(|lower| *lower != item && item != ItemId::EMPTY);
        pile.extend((item != ItemId::EMPTY).then_some(item));
        self.set_pile(cell, pile);
    }

    pub(crate) fn remove_top(&mut self, cell: Cell) {
        let mut pile = self.pile(cell);
        pile.pop();
        self.set_pile(cell, pile);
    }
}

/// The scene's file, with its numbers in even columns.
impl fmt::Display for Scene {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (columns, rows) = (self.grid.columns(), self.grid.rows());
        match self.grid {
            Grid::USUAL if self.names.is_none() => writeln!(f, "baltik scene 1")?,
            _ => writeln!(f, "baltik scene {VERSION}\nsize {columns} {rows}")?,
        }
        self.names.iter().try_for_each(|names| writeln!(f, "names {}", names.join(" ")))?;
        self.comments.iter().try_for_each(|comment| writeln!(f, "{comment}"))?;
        if let Some((cell, facing)) = self.wizard {
            writeln!(f, "wizard {} {} {}", cell.x(), cell.y(), facing.id())?;
        }
        let empty = vec![None; self.grid.count()];
        let cells = if self.cells.is_empty() { &empty } else { &self.cells };
        let word =
            |item: &Option<ItemId>| item.map_or(".".into(), |item| item.number().to_string());
        let width = cells.iter().map(|item| word(item).len()).max().unwrap_or(1);
        for (index, row) in cells.chunks(columns as usize).enumerate() {
            let words: Vec<_> = row.iter().map(|item| format!("{:>width$}", word(item))).collect();
            let gap = if index % rows as usize == 0 { "\n" } else { "" };
            writeln!(f, "{gap}{}", words.join(" "))?;
        }
        Ok(())
    }
}

fn placed(grid: Grid, layers: &[Option<ItemId>]) -> impl Iterator<Item = (Cell, ItemId)> {
    let cells = layers.chunks(grid.count()).flat_map(move |layer| grid.cells().zip(layer));
    cells.filter_map(|(cell, item)| Some((cell, (*item)?)))
}

fn item(word: &str) -> Result<Option<ItemId>, SceneProblem> {
    match word.parse().ok().and_then(ItemId::new) {
        None if word != "." => Err(SceneProblem::Item { found: word.to_owned() }),
        item => Ok(item),
    }
}

fn size(words: &[&str]) -> Option<Grid> {
    let ([columns, rows] | [columns, "x" | "×", rows]) = words else { return None };
    Grid::new(columns.parse().ok()?, rows.parse().ok()?)
}

fn wizard(grid: Grid, words: &[&str]) -> Option<(Cell, Facing)> {
    let [x, y, facing] = words else { return None };
    let facing = Facing::ALL.into_iter().find(|known| known.id() == fold(facing))?;
    Some((grid.cell(x.parse().ok()?, y.parse().ok()?)?, facing))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::locale::Language;

    fn grid(word: &str) -> String {
        format!("{}\n", [word; 15].join(" ")).repeat(10)
    }

    #[test]
    fn a_later_layer_is_painted_later_and_a_dot_paints_nothing() {
        let top = grid(".").replacen('.', "12", 1);
        let scene =
            Scene::parse(&format!("baltik scene 1\nwizard 3 4 north\n{}\n{top}", grid("1122")))
                .unwrap();
        assert_eq!(scene.items().count(), 151);
        assert_eq!(scene.items().last(), Cell::new(0, 0).zip(ItemId::new(12)));
        assert_eq!(scene.wizard, Cell::new(3, 4).zip(Some(Facing::North)));
    }

    #[test]
    fn a_written_scene_is_read_back_the_same_however_high_its_piles() {
        let mut scene = Scene::parse(&format!("{} # my wood", grid("1122"))).unwrap();
        for (turn, cell) in (1..).zip(Cell::all().step_by(7)) {
            let items = ItemId::all_in(turn as u32 * 9).skip(1).take(turn);
            items.for_each(|item| scene.put(item, cell));
            scene.wizard = Some((cell, Facing::ALL[turn % 4]));
            assert_eq!(Scene::parse(&scene.to_string()).as_ref(), Ok(&scene));
            assert_eq!(scene.pile(cell)[0].number(), 1122);
        }
        assert!(
            scene.to_string().starts_with("baltik scene 1\n# my wood\nwizard 12 9 west\n\n  1122 ")
        );
        Cell::all().for_each(|cell| scene.put(ItemId::EMPTY, cell));
        assert!(scene.to_string().ends_with(&format!("west\n\n{}", grid("."))));
    }

    #[test]
    fn a_resized_scene_keeps_its_cells_and_is_read_back_the_same() {
        let (usual, large) = (Scene::parse(&grid("2")).unwrap(), Grid::new(200, 30).unwrap());
        let (mut scene, far) = (usual.clone(), large.cell(199, 29).unwrap());
        scene.resize(large);
        scene.put(ItemId::known(12), far);
        assert_eq!(Scene::parse(&scene.to_string()).as_ref(), Ok(&scene));
        assert!(scene.items().eq(usual.items().chain([(far, ItemId::known(12))])));
        scene.resize(Grid::USUAL);
        assert_eq!(scene, usual);
    }

    #[test]
    fn a_wrong_scene_is_refused_with_its_cause() {
        assert!(Scene::parse(&grid("2").repeat(MOST_LAYERS)).is_ok());
        for (text, cause) in [
            (String::new(), "0 rows"),
            (format!("size 16 10\n{}", grid("2")), "16 cells"),
            (format!("size 200 31\n{}", grid("2")), "200"),
            (grid("2").replacen("2 ", "", 1), "14"),
            (grid("2").replacen('2', "151", 1), "151"),
            (format!("baltik scene 3\n{}", grid("2")), "newer"),
            (format!("wizard 15 0 east\n{}", grid("2")), "wizard"),
            (grid("2").repeat(MOST_LAYERS + 1), "16"),
        ] {
            let message = Scene::parse(&text).unwrap_err().text(Language::English);
            assert!(message.contains(cause), "{message}");
        }
    }
}
