//! What a program does to Baltík and to the cells, one thing at a time.

use crate::core::bank::{Cell, Facing, ItemId};

/// Baltík's cell, and where he faces.
pub(crate) type Pose = (Cell, Facing);

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    /// To the next cell. Each pose is the one that he has afterwards.
    Step(Pose),
    Turn(Pose),
    Jump(Cell, Pose),
    Conjure(Cell, ItemId),
    Put(Cell, ItemId),
    /// A scene with this name. One with none, such as a bank or the empty stage, is a wipe.
    Scene(Option<String>, Pose),
}

impl Action {
    /// Whether it takes time at the speeds below 9.
    pub(crate) fn is_paced(&self) -> bool {
        matches!(self, Self::Step(_) | Self::Turn(_) | Self::Conjure(..))
    }
}
