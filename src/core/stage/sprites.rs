//! A run's sprites, by their numbers.

use std::collections::BTreeMap;

use super::animation::Animated;

/// How many there may be at once. A program numbers its own from 1 to this.
pub(crate) const MOST_SPRITES: u32 = 2000;

#[derive(Clone, Debug, Default)]
pub(crate) struct Sprites {
    all: BTreeMap<u32, Animated>,
    /// How many numbers have been handed out. None is given twice, and none is one that a program
    /// may choose, so an old number never comes to mean another sprite.
    made: u32,
    /// How many have been put in front or behind.
    reordered: i64,
}

impl Sprites {
    pub(crate) fn get(&self, number: u32) -> Option<&Animated> {
        self.all.get(&number)
    }

    pub(crate) fn get_mut(&mut self, number: u32) -> Option<&mut Animated> {
        self.all.get_mut(&number)
    }

    pub(crate) fn count(&self) -> usize {
        self.all.len()
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (u32, &Animated)> {
        self.all.iter().map(|(number, sprite)| (*number, sprite))
    }

    pub(super) fn iter_mut(&mut self) -> impl Iterator<Item = &mut Animated> {
        self.all.values_mut()
    }

    /// Gives the sprite's number, which is a new one if none is `chosen`; `None` if there are too many.
    pub(crate) fn add(&mut self, chosen: Option<u32>, sprite: Animated) -> Option<u32> {
        let next = MOST_SPRITES.checked_add(self.made)?.checked_add(1);
        let number = chosen.or(next).filter(|_| self.count() < MOST_SPRITES as usize)?;
        self.made += u32::from(chosen.is_none());
        self.all.insert(number, sprite);
        Some(number)
    }

    /// Whether this number was handed out for a sprite that has been removed since.
    pub(crate) fn is_gone(&self, number: u32) -> bool {
        (1..=self.made).contains(&number.saturating_sub(MOST_SPRITES)) && self.get(number).is_none()
    }

    /// Takes one away, or all.
    pub(crate) fn remove(&mut self, only: Option<u32>) {
        match only {
            Some(number) => _ = self.all.remove(&number),
            None => self.all.clear(),
        }
    }

    /// Puts one in front of all the others, or behind them. Later ones do not change that.
    pub(crate) fn reorder(&mut self, number: u32, to_front: bool) {
        self.reordered += 1;
        let layer = if to_front { self.reordered } else { -self.reordered };
        self.all.entry(number).and_modify(|sprite| sprite.layer = layer);
    }

    /// In the order of drawing.
    pub(crate) fn back_to_front(&self) -> Vec<(u32, &Animated)> {
        let mut all = Vec::from_iter(self.iter());
        all.sort_by_key(|(_, sprite)| sprite.layer);
        all
    }

    /// In how many frames one, or each, has finished whatever is not endless.
    pub(crate) fn busy_frames(&self, only: Option<u32>) -> u64 {
        match only {
            Some(number) => self.get(number).map_or(0, Animated::busy_frames),
            None => self.all.values().map(Animated::busy_frames).max().unwrap_or(0),
        }
    }
}
