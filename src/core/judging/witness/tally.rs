//! Counts how much of what a run leaves on the stage has been done with credit.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::core::bank::{Cell, ItemId};
use crate::core::canvas::Canvas;
use crate::core::stage::Stage;

/// The pixels of a larger screen are not counted, which bounds the memory.
const LARGEST_SCREEN: u64 = 1 << 21;

/// After comparing this many pixels, the rest of a picture is given the benefit of the doubt.
const MOST_COMPARED: u64 = 1 << 29;

/// What a construct has to do with a statement.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Credit {
    None,
    /// It has only led up to the statement, which is too little for a drawing.
    Faint,
    /// It has given a value that the statement uses.
    Value,
    /// It runs the statement.
    Direct,
}

/// A kind of result. Each is better evidence of work than the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Output {
    /// The cells, of which only those count as its own that the construct itself has filled.
    Built,
    Cells,
    Pixels,
    /// Printed lines and written texts.
    Words,
    /// The cells that Baltík has walked through on his way to the last of the above.
    Approach,
    Walk,
}

impl Output {
    pub(crate) const ALL: [Self; 6] =
        [Self::Built, Self::Cells, Self::Pixels, Self::Words, Self::Approach, Self::Walk];
}

/// A construct's part of one kind of result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(from = "[u64; 2]", into = "[u64; 2]")]
pub(crate) struct Share {
    pub(crate) own: u64,
    pub(crate) all: u64,
}

impl From<[u64; 2]> for Share {
    fn from([own, all]: [u64; 2]) -> Self {
        Self { own, all }
    }
}

impl From<Share> for [u64; 2] {
    fn from(share: Share) -> Self {
        [share.own, share.all]
    }
}

impl Share {
    fn count(&mut self, amount: u64, is_own: bool) {
        self.all += amount;
        self.own += if is_own { amount } else { 0 };
    }
}

/// The stage is compared only when the credit changes, so painting the same again earns nothing.
#[derive(Clone, Debug)]
pub(super) struct Tally {
    credit: Credit,
    first_cells: Vec<ItemId>,
    /// Each cell's item, with the credit of its last change.
    cells: Vec<(ItemId, Credit)>,
    picture: Option<Arc<Canvas>>,
    /// The credit of each pixel's last change.
    pixels: Vec<Option<Credit>>,
    compared: u64,
    words: Share,
    visited: BTreeSet<Cell>,
    approach: Share,
    walk: Share,
}

impl Tally {
    pub(super) fn new(stage: &Stage) -> Self {
        Self {
            credit: Credit::None,
            first_cells: stage.cells().to_vec(),
            cells: stage.cells().iter().map(|item| (*item, Credit::None)).collect(),
            picture: stage.background_within(LARGEST_SCREEN),
            pixels: Vec::new(),
            compared: 0,
            words: Share::default(),
            visited: [stage.wizard.cell].into(),
            approach: Share::default(),
            walk: Share::default(),
        }
    }

    pub(super) fn step(&mut self, to: Cell) {
        if self.visited.insert(to) {
            self.walk.count(1, self.credit > Credit::None);
        }
    }

    /// Gives what has changed so far the old credit, and what changes from now on the new one.
    pub(super) fn turn_to(&mut self, credit: Credit, stage: &Stage) {
        if credit != self.credit {
            self.book(stage);
            if self.compared < MOST_COMPARED {
                self.book_pixels(stage, self.credit);
            }
            self.credit = credit;
        }
    }

    fn book(&mut self, stage: &Stage) {
        let words = stage.words_shown() - self.words.all;
        let mut has_changed = words > 0;
        self.words.count(words, self.credit > Credit::None);
        if self.cells.len() != stage.cells().len() {
            self.first_cells = vec![ItemId::EMPTY; stage.cells().len()];
            self.cells = vec![(ItemId::EMPTY, Credit::None); stage.cells().len()];
        }
        for (known, item) in self.cells.iter_mut().zip(stage.cells()) {
            if known.0 != *item {
                (*known, has_changed) = ((*item, self.credit), true);
            }
        }
        self.approach = if has_changed { self.walk } else { self.approach };
    }

    fn book_pixels(&mut self, stage: &Stage, credit: Credit) {
        let old = std::mem::replace(&mut self.picture, stage.background_within(LARGEST_SCREEN));
        let Some(new) = &self.picture else { return self.pixels.clear() };
        let old = old.filter(|old| old.bounds() == new.bounds()).unwrap_or_else(|| {
            self.pixels.clear();
            Arc::new(Canvas::new(new.width(), new.height()))
        });
        if !Arc::ptr_eq(&old, new) {
            self.compared += new.bounds().area();
            self.pixels.resize(new.pixels().len(), None);
            for ((known, old), new) in self.pixels.iter_mut().zip(old.pixels()).zip(new.pixels()) {
                *known = if old == new { *known } else { Some(credit) };
            }
            self.approach = self.walk;
        }
    }

    /// The share of each [`Output`]. If there is a goal, only the cells that agree with it count.
    pub(super) fn shares(&mut self, stage: &Stage, goal: Option<&[ItemId]>) -> [Share; 6] {
        self.book(stage);
        let last = if self.compared < MOST_COMPARED { self.credit } else { Credit::Value };
        self.book_pixels(stage, last);
        let [mut built, mut cells, mut pixels] = [Share::default(); 3];
        for (index, (item, credit)) in self.cells.iter().enumerate() {
            if *item != self.first_cells[index]
                && goal.is_none_or(|goal| goal.get(index) == Some(item))
            {
                built.count(1, *credit == Credit::Direct);
                cells.count(1, *credit > Credit::None);
            }
        }
        self.pixels.iter().flatten().for_each(|credit| pixels.count(1, *credit > Credit::Faint));
        [built, cells, pixels, self.words, self.approach, self.walk]
    }
}
