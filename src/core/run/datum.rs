//! A variable's value, copied out of a program to be shown.

/// A variable's value, as [`Program::variables`](super::Program::variables) gives it to be shown.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Datum {
    /// No value.
    Nothing,
    /// True or false.
    Bool(bool),
    /// A whole number.
    Whole(i64),
    /// A real number.
    Real(f64),
    /// A text.
    Text(String),
    /// Values in order.
    List(Vec<Datum>),
    /// Named values.
    Record(Vec<(String, Datum)>),
}
