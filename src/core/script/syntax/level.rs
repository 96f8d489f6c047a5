//! The precedence of operators, which the parser reads by and the icons write brackets by.

use super::tree::{Expr, ExprKind, Logic, Operator};

/// How tightly a value holds together, the loosest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Level {
    /// Looser than any value.
    Lowest,
    Or,
    And,
    Not,
    Compare,
    Sum,
    Product,
    Negate,
    Atom,
}

impl Level {
    /// That of `s` and `ms`, so that both `1 / 2 s` and `time + 3 s` mean what they seem to.
    pub(super) const UNIT: Self = Self::Product;

    pub(super) fn of_logic(logic: Logic) -> Self {
        match logic {
            Logic::Or => Self::Or,
            Logic::And => Self::And,
        }
    }

    pub(super) fn of_operator(operator: Operator) -> Self {
        match operator {
            Operator::Add | Operator::Subtract => Self::Sum,
            _ => Self::Product,
        }
    }

    pub(crate) fn of(value: &Expr) -> Self {
        match value.kind {
            ExprKind::Logic(_, logic, _) => Self::of_logic(logic),
            ExprKind::Not(_) => Self::Not,
            ExprKind::Compare(..) => Self::Compare,
            ExprKind::Binary(_, operator, _) => Self::of_operator(operator),
            ExprKind::Timed(..) => Self::UNIT,
            ExprKind::Negate(_) => Self::Negate,
            _ => Self::Atom,
        }
    }

    /// What the right side of an operator of this level needs.
    pub(crate) fn tighter(self) -> Self {
        match self {
            Self::Lowest => Self::Or,
            Self::Or => Self::And,
            Self::And => Self::Not,
            Self::Not => Self::Compare,
            Self::Compare => Self::Sum,
            Self::Sum => Self::Product,
            Self::Product => Self::Negate,
            Self::Negate | Self::Atom => Self::Atom,
        }
    }
}
