//! What the model solution shows at a checkpoint, and the first way in which a stage differs.

use std::sync::Arc;

use super::manifest::{Aspect, Comparison};
use crate::bank::{CELL_HEIGHT, CELL_WIDTH, Cell, Facing, ItemId};
use crate::canvas::{Canvas, Rect};
use crate::locale::{Language, Message, Words};
use crate::stage::Stage;

/// Plain data, so that a pupils' edition can have it in place of the solution.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Sight {
    /// Along the rows.
    pub(super) cells: Vec<ItemId>,
    /// The pixels under the wizard, sprites, turtles and texts.
    pub(super) pixels: Arc<Canvas>,
    pub(super) wizard: (Cell, Facing),
    pub(super) printed: Vec<String>,
    pub(super) texts: Vec<String>,
}

const PRINTED_WORDS: [&str; 7] = ["true", "false", "nothing", "east", "south", "west", "north"];

/// In plain words, with the cell to mark.
pub(super) type Difference = (Message, Option<Cell>);

/// Lines as they are compared: blank ones, and the number of spaces between words, do not count.
fn tidy<T: AsRef<str>>(lines: impl IntoIterator<Item = T>) -> impl Iterator<Item = String> {
    lines
        .into_iter()
        .map(|line| line.as_ref().split_whitespace().collect::<Vec<_>>().join(" "))
        .filter(|line| !line.is_empty())
}

/// Whether two lines say the same. A program prints `true` or `north` in its own language, and the
/// model's is whichever the marking is done in.
fn agree(wanted: &str, found: &str) -> bool {
    fn neutral(line: &str) -> impl Iterator<Item = (&str, &str)> {
        line.split_inclusive(|letter: char| !letter.is_alphabetic()).map(|piece| {
            let (word, rest) = piece
                .split_at(piece.trim_end_matches(|letter: char| !letter.is_alphabetic()).len());
            let is_spelt = |id: &&str| {
                Language::ALL.into_iter().any(|language| Words::of(language).spell(id) == word)
            };
            (PRINTED_WORDS.into_iter().find(is_spelt).unwrap_or(word), rest)
        })
    }
    wanted == found || neutral(wanted).eq(neutral(found))
}

fn at(id: &'static str, cell: Cell) -> Message {
    Message::new(id).with("x", cell.x()).with("y", cell.y())
}

impl Sight {
    pub(super) fn of(stage: &Stage) -> Self {
        Self {
            cells: Cell::all().map(|cell| stage.item(cell)).collect(),
            pixels: Arc::new(stage.background().clone()),
            wizard: (stage.wizard.cell, stage.wizard.facing),
            printed: tidy(stage.console.printed(0)).collect(),
            texts: tidy(stage.legible_texts()).collect(),
        }
    }

    /// Items and directions are named in `language`.
    pub(super) fn difference(
        &self,
        stage: &Stage,
        comparison: &Comparison,
        language: Language,
    ) -> Option<Difference> {
        comparison.aspects.iter().find_map(|aspect| match aspect {
            Aspect::Cells => self.different_cell(stage, comparison, language),
            Aspect::Pixels => self.different_pixel(stage.background(), comparison.area),
            Aspect::Position | Aspect::Wizard if stage.wizard.cell != self.wizard.0 => {
                let found = stage.wizard.cell;
                Some((
                    at("mark-position", self.wizard.0)
                        .with("found_x", found.x())
                        .with("found_y", found.y()),
                    Some(self.wizard.0),
                ))
            }
            Aspect::Wizard if stage.wizard.facing != self.wizard.1 => {
                let [wanted, found] = [self.wizard.1, stage.wizard.facing]
                    .map(|facing| Words::of(language).spell(facing.id()));
                Some((
                    Message::new("mark-facing").with("wanted", wanted).with("found", found),
                    Some(self.wizard.0),
                ))
            }
            Aspect::Position | Aspect::Wizard => None,
            Aspect::Printed => {
                self.different_line(tidy(stage.console.printed(0))).map(|message| (message, None))
            }
            Aspect::Texts => {
                let shown: Vec<_> = tidy(stage.legible_texts()).collect();
                let missing =
                    self.texts.iter().find(|text| !shown.iter().any(|shown| agree(text, shown)))?;
                Some((Message::new("mark-text").with("wanted", missing.as_str()), None))
            }
        })
    }

    fn different_cell(
        &self,
        stage: &Stage,
        comparison: &Comparison,
        language: Language,
    ) -> Option<Difference> {
        let counts = |cell: Cell, items: [ItemId; 2]| {
            comparison.area.is_none_or(|area| area.contains(cell.x(), cell.y()))
                && (comparison.items.is_empty()
                    || items.iter().any(|item| comparison.items.contains(item)))
        };
        let pairs =
            Cell::all().zip(&self.cells).map(|(cell, wanted)| (cell, [*wanted, stage.item(cell)]));
        let mut different =
            pairs.filter(|(cell, items)| items[0] != items[1] && counts(*cell, *items));
        let (cell, items) = different.next()?;
        let [wanted, found] = items.map(|item| match stage.assets().names(item, language).next() {
            Some(name) => format!("{name} ({})", item.number()),
            None => item.number().to_string(),
        });
        let id = match items.map(|item| item == ItemId::EMPTY) {
            [true, _] => "mark-cell-extra",
            [_, true] => "mark-cell-missing",
            _ => "mark-cell",
        };
        let first = at(id, cell).with("wanted", wanted).with("found", found);
        Some((
            Message::new("mark-cells").with("first", first).with("others", different.count()),
            Some(cell),
        ))
    }

    fn different_pixel(&self, found: &Canvas, area: Option<Rect>) -> Option<Difference> {
        if found.bounds() != self.pixels.bounds() {
            return Some((
                Message::new("mark-screen")
                    .with("width", self.pixels.width())
                    .with("height", self.pixels.height()),
                None,
            ));
        }
        let pairs = (0..).zip(self.pixels.pixels().iter().zip(found.pixels()));
        let mut different = pairs
            .filter(|(_, (wanted, found))| wanted != found)
            .map(|(i, _)| (i % found.width(), i / found.width()));
        let (x, y) = different.find(|(x, y)| {
            area.is_none_or(|area| area.contains(x / CELL_WIDTH, y / CELL_HEIGHT))
        })?;
        Some((
            Message::new("mark-pixel").with("x", x).with("y", y),
            Cell::new((x / CELL_WIDTH).into(), (y / CELL_HEIGHT).into()),
        ))
    }

    fn different_line(&self, mut printed: impl Iterator<Item = String>) -> Option<Message> {
        (1_usize..=self.printed.len() + 1).find_map(|number| {
            let message = match (self.printed.get(number - 1).cloned(), printed.next()) {
                (Some(wanted), Some(found)) if !agree(&wanted, &found) => {
                    Message::new("mark-line").with("wanted", wanted).with("found", found)
                }
                (Some(wanted), None) => Message::new("mark-line-missing").with("wanted", wanted),
                (None, Some(found)) => Message::new("mark-line-extra").with("found", found),
                _ => return None,
            };
            Some(message.with("line", number))
        })
    }
}
