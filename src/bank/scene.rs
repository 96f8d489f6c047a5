//! Scenes: a stage's worth of item numbers in a small text file.

use super::{COLUMNS, Cell, Facing, ItemId, ROWS};
use crate::locale::{Message, fold, problems};

/// The version of the scene format that this release reads.
const VERSION: u32 = 1;

/// More grids than anyone paints over each other; it keeps loading a scene quick.
const MOST_LAYERS: usize = 16;

problems! {
    /// What is wrong with a scene file.
    enum SceneProblem {
        Version { found: String } = "scene-version",
        Wizard = "scene-wizard",
        Item { found: String } = "scene-item",
        Columns { found: usize } = "scene-columns",
        Rows { found: usize } = "scene-rows",
        Layers { limit: usize } = "scene-layers",
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Scene {
    /// Grids of 150 cells one after another, each painted over those before it.
    cells: Vec<Option<ItemId>>,
    pub(crate) wizard: Option<(Cell, Facing)>,
}

impl Scene {
    pub(crate) fn parse(text: &str) -> Result<Self, Message> {
        let mut scene = Self::default();
        crate::locale::for_each_line(text, |words| scene.add_line(words))?;
        let rows = scene.cells.len() / COLUMNS as usize;
        if rows == 0 || !rows.is_multiple_of(ROWS as usize) {
            return Err(SceneProblem::Rows { found: rows }.into());
        }
        Ok(scene)
    }

    /// A scene that shows a whole bank.
    pub(crate) fn of_bank(bank: u32) -> Self {
        let cells = ItemId::all_in(bank).map(Some).collect();
        Self { cells, wizard: None }
    }

    fn add_line(&mut self, words: &[&str]) -> Result<(), SceneProblem> {
        match (fold(words[0]).as_str(), &words[1..]) {
            ("baltik", [_, version]) if version.parse() == Ok(VERSION) => {}
            ("baltik", _) => return Err(SceneProblem::Version { found: words.join(" ") }),
            ("wizard", place) => self.wizard = Some(wizard(place).ok_or(SceneProblem::Wizard)?),
            _ => {
                // A spreadsheet saves a row with commas or semicolons.
                let cells = words.iter().flat_map(|word| word.split([',', ';']));
                let row = cells.filter(|cell| !cell.is_empty()).map(item);
                let row = row.collect::<Result<Vec<_>, _>>()?;
                if row.len() != COLUMNS as usize {
                    return Err(SceneProblem::Columns { found: row.len() });
                }
                if self.cells.len() == MOST_LAYERS * (COLUMNS * ROWS) as usize {
                    return Err(SceneProblem::Layers { limit: MOST_LAYERS });
                }
                self.cells.extend(row);
            }
        }
        Ok(())
    }

    /// Every item with its cell, in the order of painting.
    pub(crate) fn items(&self) -> impl Iterator<Item = (Cell, ItemId)> {
        let layers = self.cells.chunks((COLUMNS * ROWS) as usize);
        layers
            .flat_map(|layer| Cell::all().zip(layer))
            .filter_map(|(cell, item)| Some((cell, (*item)?)))
    }
}

fn item(word: &str) -> Result<Option<ItemId>, SceneProblem> {
    match word.parse().ok().and_then(ItemId::new) {
        None if word != "." => Err(SceneProblem::Item { found: word.to_owned() }),
        item => Ok(item),
    }
}

fn wizard(words: &[&str]) -> Option<(Cell, Facing)> {
    let [x, y, facing] = words else { return None };
    let facing = Facing::ALL.into_iter().find(|known| known.id() == fold(facing))?;
    Some((Cell::new(x.parse().ok()?, y.parse().ok()?)?, facing))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::locale::Language;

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
    fn a_wrong_scene_is_refused_with_its_cause() {
        assert!(Scene::parse(&grid("2").repeat(MOST_LAYERS)).is_ok());
        for (text, cause) in [
            (String::new(), "0 rows"),
            (grid("2").replacen("2 ", "", 1), "14"),
            (grid("2").replacen('2', "151", 1), "151"),
            (format!("baltik scene 2\n{}", grid("2")), "newer"),
            (format!("wizard 15 0 east\n{}", grid("2")), "wizard"),
            (grid("2").repeat(MOST_LAYERS + 1), "16"),
        ] {
            let message = Scene::parse(&text).unwrap_err().text(Language::English);
            assert!(message.contains(cause), "{message}");
        }
    }
}
