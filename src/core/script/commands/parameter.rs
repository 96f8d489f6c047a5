//! What a command takes. Literal arguments are checked before the run, the others in it.

use crate::core::bank::{BANKS, ItemId};
use crate::core::locale::{Language, Message, Words};
use crate::core::run::Key;
use crate::core::script::call::{as_colour, as_key, as_point};
use crate::core::script::heap::Heap;
use crate::core::script::value::Value;
use crate::core::stage::Speed;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Parameter {
    /// Its name is the message `parameter-<id>`.
    pub(crate) id: &'static str,
    pub(crate) kind: Kind,
    pub(crate) need: Need,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Need {
    /// Given whenever the one before it is.
    Required,
    /// The arguments may end before it.
    Optional,
    /// Any number of them, none included.
    Many,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Any,
    Truth,
    Number,
    NotNegative,
    Whole,
    /// A whole number that is not negative.
    Count,
    Between(i64, i64),
    Item,
    Bank,
    Speed,
    Repeats,
    Facing,
    Colour,
    Key,
    Text,
    Scene,
    List,
    ListOrText,
    ListOrGroup,
    /// A list, a text or a group.
    Sequence,
    /// A list of points, each a list of two numbers.
    Points,
    Stopwatch,
    Turtle,
    Group,
    /// A turtle, or a group, which passes the command on to its members.
    Turtles,
}

pub(super) const ITEM: Parameter = Parameter::new("item", Kind::Item);
pub(super) const X: Parameter = Parameter::new("x", Kind::Whole);
pub(super) const Y: Parameter = Parameter::new("y", Kind::Whole);
pub(super) const PX: Parameter = Parameter::new("px", Kind::Number);
pub(super) const PY: Parameter = Parameter::new("py", Kind::Number);
pub(super) const PX2: Parameter = Parameter::new("px2", Kind::Number);
pub(super) const PY2: Parameter = Parameter::new("py2", Kind::Number);
pub(super) const POINTS: Parameter = Parameter::new("points", Kind::Points);
pub(super) const COLOUR: Parameter = Parameter::new("colour", Kind::Colour);
pub(super) const THICKNESS: Parameter =
    Parameter::new("thickness", Kind::Between(1, 200)).optional();
pub(super) const DEGREES: Parameter = Parameter::new("degrees", Kind::Number);
pub(super) const TIME: Parameter = Parameter::new("time", Kind::NotNegative);
pub(super) const VALUE: Parameter = Parameter::new("value", Kind::Any);
/// Any value will do, as `print` would show it.
pub(super) const TEXT: Parameter = Parameter::new("text", Kind::Any);

impl Parameter {
    pub(super) const fn new(id: &'static str, kind: Kind) -> Self {
        Self { id, kind, need: Need::Required }
    }

    pub(super) const fn optional(self) -> Self {
        Self { need: Need::Optional, ..self }
    }

    pub(super) const fn many(self) -> Self {
        Self { need: Need::Many, ..self }
    }

    pub(crate) fn name(&self) -> Message {
        Message::new(format!("parameter-{}", self.id))
    }
}

impl Kind {
    #[inline(always)]
    pub(in crate::core::script) fn accepts(self, value: Value, heap: &Heap) -> bool {
        let whole = |accepts: fn(i64) -> bool| value.whole().is_some_and(accepts);
        match self {
            Self::Any => true,
            Self::Truth => matches!(value, Value::Bool(_)),
            Self::Number => value.number().is_some(),
            Self::NotNegative => value.number().is_some_and(|number| number >= 0.0),
            Self::Whole => whole(|_| true),
            Self::Count => whole(|count| count >= 0),
            Self::Between(low, high) => {
                value.whole().is_some_and(|whole| (low..=high).contains(&whole))
            }
            Self::Item => whole(|number| ItemId::new(number).is_some()),
            Self::Bank => whole(|number| (0..BANKS.into()).contains(&number)),
            Self::Speed => value == Value::Infinite || whole(|level| Speed::new(level).is_some()),
            Self::Repeats => value == Value::Infinite || whole(|times| times > 0),
            Self::Facing => matches!(value, Value::Facing(_)),
            Self::Colour => as_colour(heap, value).is_some(),
            Self::Key => as_key(heap, value).is_some(),
            Self::Text | Self::Scene => matches!(value, Value::Text(_)),
            Self::List => matches!(value, Value::List(_)),
            Self::ListOrText => matches!(value, Value::List(_) | Value::Text(_)),
            Self::ListOrGroup => matches!(value, Value::List(_) | Value::Group(_)),
            Self::Sequence => matches!(value, Value::List(_) | Value::Text(_) | Value::Group(_)),
            Self::Points => {
                matches!(value, Value::List(list) if heap.values(list).iter().all(|point| as_point(heap, *point).is_some()))
            }
            Self::Stopwatch => matches!(value, Value::Stopwatch(_)),
            Self::Turtle => matches!(value, Value::Turtle(_)),
            Self::Group => matches!(value, Value::Group(_)),
            Self::Turtles => matches!(value, Value::Turtle(_) | Value::Group(_)),
        }
    }

    /// Words for what would be right, with examples in the program's `language`.
    pub(in crate::core::script) fn wanted(self, language: Language) -> Message {
        let spelt = |ids: &[&str]| {
            ids.iter().map(|id| Words::of(language).spell(id)).collect::<Vec<_>>().join(", ")
        };
        let between =
            |low: i64, high: i64| Message::new("kind-between").with("low", low).with("high", high);
        Message::new(match self {
            Self::Between(low, high) => return between(low, high),
            Self::Bank => return between(0, i64::from(BANKS) - 1),
            Self::Speed => return Message::new("kind-speed").with("words", spelt(&["infinite"])),
            Self::Repeats => {
                return Message::new("kind-repeats").with("words", spelt(&["forever"]));
            }
            Self::Facing => {
                return Message::new("kind-facing")
                    .with("words", spelt(&["east", "south", "west", "north"]));
            }
            Self::Colour => {
                return Message::new("kind-colour").with("words", spelt(&["red", "green", "blue"]));
            }
            Self::Key => {
                return Message::new("kind-key").with("words", Key::names(language).join(", "));
            }
            Self::Any => "wanted-value",
            Self::Truth => "kind-truth",
            Self::Number => "kind-number",
            Self::NotNegative => "kind-not-negative",
            Self::Whole => "kind-whole",
            Self::Count => "kind-count",
            Self::Item => "kind-item",
            Self::Text | Self::Scene => "kind-text",
            Self::List | Self::ListOrGroup => "kind-list",
            Self::ListOrText | Self::Sequence => "kind-list-or-text",
            Self::Points => "kind-points",
            Self::Stopwatch => "kind-stopwatch",
            Self::Turtle => "kind-turtle",
            Self::Group => "kind-group",
            Self::Turtles => "kind-turtles",
        })
    }
}
