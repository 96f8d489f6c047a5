//! What the model solution shows at a checkpoint, and the first way in which a stage differs.

mod picture;
mod words;

pub(super) use picture::{histogram, points};

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use xxhash_rust::xxh3::Xxh3;

use super::manifest::{Aspect, Comparison};
use crate::core::bank::{Cell, Facing, Grid, ItemId};
use crate::core::canvas::{Canvas, Rect};
use crate::core::judging::JudgedRun;
use crate::core::locale::{Language, Message, Words};
use crate::core::stage::Stage;
use words::{agree, found_lines, readable_texts, tidy, wanted_lines, wanted_texts};

/// Plain data, so that a pupils' edition can have it in place of the solution.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Checkpoint {
    pub(super) grid: Grid,
    /// Along the rows.
    pub(super) cells: Vec<ItemId>,
    /// The pixels under the wizard, sprites, turtles and texts.
    pub(super) pixels: Arc<Canvas>,
    pub(super) wizard: (Cell, Facing),
    pub(super) printed: Vec<String>,
    pub(super) texts: Vec<String>,
}

/// What a pupil's run shows at a checkpoint.
#[derive(Clone, Copy)]
pub(super) struct View<'a> {
    pub(super) judged: &'a JudgedRun,
    /// The stage's own, or those that it would have without a wipe.
    pub(super) cells: &'a [ItemId],
    /// Whether the model prints a line, so that it is no mere greeting or question.
    pub(super) is_answer: &'a dyn Fn(&str) -> bool,
}

/// In plain words, with the cell to mark.
pub(super) type Difference = (Message, Option<Cell>);

fn at(id: &'static str, cell: Cell) -> Message {
    Message::new(id).with("x", cell.x()).with("y", cell.y())
}

impl Checkpoint {
    pub(super) fn of(model: &JudgedRun) -> Self {
        let (stage, printed) = (model.run.stage(), wanted_lines(model));
        Self {
            grid: stage.grid(),
            cells: stage.cells().to_vec(),
            pixels: Arc::new(stage.background().clone()),
            wizard: (stage.wizard.cell, stage.wizard.facing),
            texts: wanted_texts(model, &printed),
            printed,
        }
    }

    /// A number that two stages share if they show the same, without the memory of one.
    pub(super) fn fingerprint(stage: &Stage) -> u64 {
        let (mut hasher, (cell, facing)) = (Xxh3::new(), stage.wizard.pose());
        stage.cells().iter().for_each(|item| item.number().hash(&mut hasher));
        (stage.background().hash(), stage.grid().place(cell).unwrap_or(0), facing.id())
            .hash(&mut hasher);
        tidy(stage.console.printed(0)).count().hash(&mut hasher);
        tidy(stage.legible_texts()).for_each(|text| text.hash(&mut hasher));
        hasher.finish()
    }

    pub(super) fn has_printed(&self, line: &str) -> bool {
        self.printed.iter().any(|printed| agree(printed, line))
    }

    /// Items and directions are named in `language`.
    pub(super) fn difference(
        &self,
        view: &View<'_>,
        comparison: &Comparison,
        language: Language,
    ) -> Option<Difference> {
        let stage = view.judged.run.stage();
        comparison.aspects.iter().find_map(|aspect| match aspect {
            Aspect::Cells => self.different_cell(view, comparison, language),
            Aspect::Pixels => self.different_pixel(view, comparison.pixels()),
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
                let with = |closing| {
                    self.different_line(found_lines(view.judged, view.is_answer, closing))
                };
                with(true).filter(|_| with(false).is_some()).map(|reason| (reason, None))
            }
            Aspect::Texts => {
                let shown = readable_texts(stage);
                let missing =
                    self.texts.iter().find(|text| !shown.iter().any(|shown| agree(text, shown)))?;
                Some((Message::new("mark-text").with("wanted", missing.as_str()), None))
            }
        })
    }

    fn different_cell(
        &self,
        view: &View<'_>,
        comparison: &Comparison,
        language: Language,
    ) -> Option<Difference> {
        let counts = |cell: Cell, items: [ItemId; 2]| {
            comparison.area.is_none_or(|area| area.contains(cell.x(), cell.y()))
                && (comparison.items.is_empty()
                    || items.iter().any(|item| comparison.items.contains(item)))
        };
        let grid = view.judged.run.stage().grid();
        let found = |cell| {
            grid.place(cell).and_then(|it| view.cells.get(it)).copied().unwrap_or(ItemId::EMPTY)
        };
        let pairs =
            self.grid.cells().zip(&self.cells).map(|(cell, wanted)| (cell, [*wanted, found(cell)]));
        let mut different =
            pairs.filter(|(cell, items)| items[0] != items[1] && counts(*cell, *items));
        let (cell, items) = different.next()?;
        let [wanted, found] =
            items.map(|item| match view.judged.run.stage().assets().names(item, language).next() {
                Some(name) => format!("{name} ({})", item.number()),
                None => item.number().to_string(),
            });
        let id = match items.map(|item| item == ItemId::EMPTY) {
            [true, _] => "mark-cell-extra",
            [_, true] => "mark-cell-missing",
            _ => "mark-cell",
        };
        // The numbers are for the studio, which shows the items as pictures.
        let first = at(id, cell).with("wanted", wanted).with("found", found);
        let first =
            first.with("wanted_item", items[0].number()).with("found_item", items[1].number());
        Some((
            Message::new("mark-cells").with("first", first).with("others", different.count()),
            Some(cell),
        ))
    }

    fn different_pixel(&self, view: &View<'_>, area: Rect) -> Option<Difference> {
        let found = view.judged.run.stage().background();
        if found.bounds() != self.pixels.bounds() {
            return Some((
                Message::new("mark-screen")
                    .with("width", self.pixels.width())
                    .with("height", self.pixels.height()),
                None,
            ));
        }
        let backdrop = view.judged.witness.as_ref().and_then(|it| it.backdrop.as_deref());
        let (x, y) = picture::difference(&self.pixels, found, backdrop, area)?;
        Some((Message::new("mark-pixel").with("x", x).with("y", y), self.grid.cell_at((x, y))))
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
