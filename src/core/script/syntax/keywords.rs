//! What each keyword does to the line that it starts.

use crate::core::locale::Keyword;

impl Keyword {
    pub(crate) fn starts_definition(self) -> bool {
        matches!(self, Self::Helper | Self::Object | Self::When)
    }

    /// Whether its line needs an `end`.
    pub(crate) fn opens_block(self) -> bool {
        self.starts_definition()
            || matches!(self, Self::Repeat | Self::While | Self::For | Self::If)
    }

    /// Whether it always starts its own kind of line, and so cannot name a helper.
    pub(crate) fn is_reserved(self) -> bool {
        self.opens_block() && self != Self::When
            || matches!(
                self,
                Self::Else | Self::End | Self::Return | Self::Break | Self::Const | Self::Local
            )
    }

    /// Whether it starts a statement, at least where the program has no such name of its own.
    pub(crate) fn starts_statement(self) -> bool {
        self.is_reserved()
            || matches!(self, Self::Continue | Self::Global | Self::When | Self::Start | Self::Use)
    }
}
