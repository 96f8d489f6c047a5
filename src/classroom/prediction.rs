//! What a pupil expects a program to do. It is kept as a program that has only its marks, so it is
//! saved, handed in and compared like any other.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter};

use super::manifest::Aspect;
use super::marking::Examiner;
use crate::core::bank::{Cell, ItemId};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Prediction {
    pub(crate) wizard: Option<Cell>,
    /// By column and row.
    pub(crate) items: BTreeMap<(i32, i32), ItemId>,
    pub(crate) printed: String,
}

/// Which kinds of marks an exercise wants.
#[derive(Clone, Copy)]
pub(crate) struct Asked {
    pub(crate) wizard: bool,
    pub(crate) items: bool,
    pub(crate) printed: bool,
}

impl Prediction {
    /// Reads what [`Display`] has written, and leaves out any other line.
    pub(crate) fn parse(source: &str) -> Self {
        let (mut prediction, mut printed) = (Self::default(), Vec::<String>::new());
        for (word, rest) in source.lines().filter_map(|line| line.trim().split_once(' ')) {
            let numbers = Vec::from_iter(
                rest.split(',').map_while(|number| number.trim().parse::<i64>().ok()),
            );
            match (word, &numbers[..]) {
                ("jump", [x, y]) => prediction.wizard = Cell::new(*x, *y),
                ("put", [item, x, y]) => {
                    let mark = Cell::new(*x, *y).zip(ItemId::new(*item));
                    prediction.items.extend(mark.map(|(cell, item)| ((cell.x(), cell.y()), item)));
                }
                ("print", _) => printed.extend(serde_json::from_str::<String>(rest)),
                _ => {}
            }
        }
        Self { printed: printed.join("\n"), ..prediction }
    }
}

impl Display for Prediction {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.wizard.iter().try_for_each(|cell| writeln!(f, "jump {}, {}", cell.x(), cell.y()))?;
        self.items
            .iter()
            .try_for_each(|((x, y), item)| writeln!(f, "put {}, {x}, {y}", item.number()))?;
        let quoted = |line: &str| serde_json::Value::from(line.replace(char::is_control, " "));
        self.printed.lines().try_for_each(|line| writeln!(f, "print {}", quoted(line)))
    }
}

impl Examiner {
    pub(crate) fn asked(&self) -> Asked {
        let any = |aspect| self.manifest.parts.iter().any(|part| part.compares_any(&[aspect]));
        Asked {
            wizard: any(Aspect::Position),
            items: any(Aspect::Cells),
            printed: any(Aspect::Printed),
        }
    }

    /// The one that is right.
    pub(crate) fn prediction(&self) -> Prediction {
        let Some(end) = self.expected[0].checkpoints.last() else { return Prediction::default() };
        let changed = end
            .grid
            .cells()
            .zip(&end.cells)
            .filter(|(cell, item)| self.starts[0].item(*cell) != **item);
        Prediction {
            wizard: Some(end.wizard.0),
            items: changed.map(|(cell, item)| ((cell.x(), cell.y()), *item)).collect(),
            printed: end.printed.join("\n"),
        }
    }
}
