//! Item numbers.

pub(crate) const BANKS: u32 = 200;
pub(crate) const ITEMS_IN_BANK: u32 = 150;

/// An item's number: its bank (0 to 199) times 1000, plus its index in the bank (1 to 150).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ItemId(u32);

impl ItemId {
    /// The black item that fills a new stage and erases a cell.
    pub(crate) const EMPTY: Self = Self::known(1);

    /// The item with this number, if there can be one.
    pub const fn new(number: i64) -> Option<Self> {
        let (bank, index) = (number / 1000, number % 1000);
        if bank < BANKS as i64 && index >= 1 && index <= ITEMS_IN_BANK as i64 {
            Some(Self(number as u32))
        } else {
            None
        }
    }

    /// An item for a constant, so that a wrong number stops the build.
    pub(crate) const fn known(number: i64) -> Self {
        Self::new(number).expect("a valid item number")
    }

    /// Every item of a bank, along the rows of its sheet.
    pub(crate) fn all_in(bank: u32) -> impl Iterator<Item = Self> {
        (1..=ITEMS_IN_BANK)
            .filter_map(move |index| Self::new(i64::from(bank) * 1000 + i64::from(index)))
    }

    /// The item's number.
    pub fn number(self) -> u32 {
        self.0
    }

    pub(crate) fn bank(self) -> u32 {
        self.0 / 1000
    }

    pub(crate) fn index(self) -> u32 {
        self.0 % 1000
    }

    /// The item `count` places later in the same bank.
    pub(crate) fn later(self, count: u32) -> Option<Self> {
        (count <= ITEMS_IN_BANK - self.index()).then(|| Self(self.0 + count))
    }
}
