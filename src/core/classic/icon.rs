//! What the number of an icon in a classic program means.

use crate::core::bank::Facing;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Icon {
    /// The id of our command that does the same with no arguments.
    Plain(&'static str),
    Face(Facing),
    Speed,
    /// Waits for a tenth of a second.
    Wait,
    /// Clears the stage, or with a number shows a bank or a scene.
    Show,
    Digit(u8),
    Times,
    Open,
    Close,
    Comment,
    Blank,
    LineEnd,
    /// Any other number, which need not be an item's.
    Item(i32),
}

impl Icon {
    pub(super) fn of(code: i32) -> Self {
        match code {
            101_015 => Self::Speed,
            101_021..=101_030 => Self::Digit((code - 101_021) as u8),
            101_037 => Self::Plain("step"),
            101_038 => Self::Plain("left"),
            101_039 => Self::Plain("right"),
            101_040 => Self::Plain("hide"),
            101_041 => Self::Plain("show"),
            101_042 => Self::Wait,
            101_043 => Self::Plain("wait_key"),
            101_044 => Self::Show,
            101_045 => Self::Plain("beep"),
            101_068 => Self::Times,
            101_069 => Self::Open,
            101_070 => Self::Close,
            101_071 => Self::Comment,
            101_072..=101_075 => Self::Face(Facing::ALL[(code - 101_072) as usize]),
            101_082 => Self::Blank,
            101_083 => Self::LineEnd,
            101_088 => Self::Plain("cloud_off"),
            101_089 => Self::Plain("cloud_on"),
            _ => Self::Item(code),
        }
    }

    pub(super) fn digit(self) -> Option<i64> {
        match self {
            Self::Digit(digit) => Some(digit.into()),
            _ => None,
        }
    }
}
