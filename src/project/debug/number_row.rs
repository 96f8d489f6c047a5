//! Without Shift, a Czech or Slovak number row types letters. This gives a program the digits.
//!
//! It happens to the user's keys before they are recorded, so a recording holds what the program got.

use std::collections::BTreeSet;

use crate::core::locale::{Language, digit_under};
use crate::core::run::Key;

use crate::project::Setup;

/// The characters that a program names as keys.
pub(super) struct NumberRow(BTreeSet<char>);

impl NumberRow {
    pub(super) fn of(setup: &Setup) -> Self {
        // A Croatian keyboard has digits in that row, and its č, š and ž have keys of their own.
        let listing = setup.listing.as_ref().filter(|_| setup.language != Language::Croatian);
        let mut named = BTreeSet::new();
        for text in listing.iter().flat_map(|listing| listing.texts()) {
            if text.chars().count() == 1 || text.bytes().all(|byte| byte.is_ascii_digit()) {
                named.extend(text.to_lowercase().chars());
            }
            // A plus has another key too, and is often looked for among other signs.
            named.extend(text.contains('+').then_some('+'));
        }
        Self(named)
    }

    /// The digit that a key stands for, if the program names the digit and not the key itself.
    pub(super) fn digit(&self, key: Key) -> Option<Key> {
        let Key::Letter(letter) = key.unshifted() else { return None };
        let is_meant = |digit: &char| self.0.contains(digit) && !self.0.contains(&letter);
        digit_under(letter).filter(is_meant).map(Key::Letter)
    }
}
