//! What a command takes, and what stands in for an argument that is not given.
//! Literal arguments are checked before the run, the others in it.

use crate::core::bank::{BANKS, ItemId};
use crate::core::canvas::Colour;
use crate::core::locale::{Keyword, Language, Message, Words};
use crate::core::run::Key;
use crate::core::script::call::{as_colour, as_key, as_point};
use crate::core::script::heap::Heap;
use crate::core::script::problem::RunProblem;
use crate::core::script::show::Viewer;
use crate::core::script::value::Value;
use crate::core::sound::Instrument;
use crate::core::stage::{MOST_SPRITES, Speed};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Parameter {
    /// Its name is the message `parameter-<id>`.
    pub(crate) id: &'static str,
    pub(crate) kind: Kind,
    pub(crate) need: Need,
    /// What it is when it is left out. With none, the command then does something else, as `pen`
    /// keeps the thickness that it has.
    pub(in crate::core::script) default: Option<Preset>,
    pub(crate) example: Example,
    /// An editor writes it in a new call, though it may be left out.
    pub(super) is_usual: bool,
}

/// An argument that a declaration gives. A text is apart, since as a value it would need a heap.
#[derive(Clone, Copy, Debug)]
pub(in crate::core::script) enum Preset {
    Value(Value),
    Text(&'static str),
}

/// What an editor writes for a parameter, so that a new call does something that can be seen.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Example {
    /// Whatever is usual for its kind.
    OfKind,
    /// The same in every language.
    Written(&'static str),
    Item(ItemId),
    Greeting,
    /// A message that the program already has, if there is one.
    Message,
    /// The parameter's name as a text, where only the user can know the right one.
    Name,
    /// The number of a sprite that exists.
    Sprite,

    /// An empty piškvorky board.
    Board,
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
    /// Those of a cell that has to be on the stage.
    Column,
    Row,
    Item,
    /// One, or a list of them.
    Items,
    Sprite,
    /// One, or a list of them.
    Sprites,
    Bank,
    Speed,
    Repeats,
    Facing,
    Colour,
    Key,
    Text,
    Scene,
    /// The file that a `use` names.
    Program,
    File,
    Sound,
    Tune,
    Instrument,
    Table,
    List,
    ListOrTable,
    /// A list, a text or a table.
    Searchable,
    ListOrText,
    ListOrGroup,
    /// A list, a text, a table or a group.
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
pub(super) const X: Parameter = Parameter::new("x", Kind::Whole).like("5");
pub(super) const Y: Parameter = Parameter::new("y", Kind::Whole).like("5");
pub(super) const PX: Parameter = Parameter::new("px", Kind::Number).like("100");
pub(super) const PY: Parameter = Parameter::new("py", Kind::Number).like("100");
/// Where something goes, which should not be where it starts.
pub(super) const GOAL_X: Parameter = PX.like("300");
pub(super) const PX2: Parameter = Parameter::new("px2", Kind::Number).like("300");
pub(super) const PY2: Parameter = Parameter::new("py2", Kind::Number).like("200");
pub(super) const POINTS: Parameter = Parameter::new("points", Kind::Points);
pub(super) const COLOUR: Parameter = Parameter::new("colour", Kind::Colour);
pub(super) const PAINT: Parameter = COLOUR.or(Value::Colour(Colour::WHITE));
pub(super) const THICKNESS: Parameter =
    Parameter::new("thickness", Kind::Between(1, 200)).like("2");
pub(super) const DEGREES: Parameter = Parameter::new("degrees", Kind::Number).like("90");
pub(super) const TIME: Parameter = Parameter::new("time", Kind::NotNegative).like("1 s");
pub(super) const REPEATS: Parameter = Parameter::new("repeats", Kind::Repeats).like("2");
pub(super) const VALUE: Parameter = Parameter::new("value", Kind::Any);
/// Any value will do, as `print` would show it.
pub(super) const TEXT: Parameter =
    Parameter::new("text", Kind::Any).with_example(Example::Greeting);

impl Parameter {
    pub(super) const fn new(id: &'static str, kind: Kind) -> Self {
        Self {
            id,
            kind,
            need: Need::Required,
            default: None,
            example: Example::OfKind,
            is_usual: false,
        }
    }

    pub(super) const fn optional(self) -> Self {
        Self { need: Need::Optional, ..self }
    }

    /// It may be left out, and then has this value.
    pub(super) const fn or(self, default: Value) -> Self {
        Self { default: Some(Preset::Value(default)), ..self.optional() }
    }

    pub(super) const fn or_text(self, default: &'static str) -> Self {
        Self { default: Some(Preset::Text(default)), ..self.optional() }
    }

    pub(super) const fn with_example(self, example: Example) -> Self {
        Self { example, ..self }
    }

    pub(super) const fn like(self, written: &'static str) -> Self {
        self.with_example(Example::Written(written))
    }

    pub(super) const fn like_item(self, number: i64) -> Self {
        self.with_example(Example::Item(ItemId::known(number)))
    }

    pub(super) const fn usual(self) -> Self {
        Self { is_usual: true, ..self }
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
            Self::Whole | Self::Column | Self::Row => whole(|_| true),
            Self::Sprite => whole(|number| (1..=u32::MAX.into()).contains(&number)),
            Self::Items => Self::Item.accepts_each(value, heap),
            Self::Sprites => Self::Sprite.accepts_each(value, heap),
            Self::Instrument => {
                heap.text(value).is_some_and(|it| Instrument::named(&it.string).is_some())
            }
            Self::Table => matches!(value, Value::Table(_)),
            Self::ListOrTable => matches!(value, Value::List(_) | Value::Table(_)),
            Self::Searchable => matches!(value, Value::List(_) | Value::Text(_) | Value::Table(_)),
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
            Self::Text | Self::Scene | Self::Program | Self::File | Self::Sound | Self::Tune => {
                matches!(value, Value::Text(_))
            }
            Self::List => matches!(value, Value::List(_)),
            Self::ListOrText => matches!(value, Value::List(_) | Value::Text(_)),
            Self::ListOrGroup => matches!(value, Value::List(_) | Value::Group(_)),
            Self::Sequence => {
                matches!(value, Value::List(_) | Value::Text(_) | Value::Table(_) | Value::Group(_))
            }
            Self::Points => {
                matches!(value, Value::List(list) if heap.values(list).iter().all(|point| as_point(heap, *point).is_some()))
            }
            Self::Stopwatch => matches!(value, Value::Stopwatch(_)),
            Self::Turtle => matches!(value, Value::Turtle(_)),
            Self::Group => matches!(value, Value::Group(_)),
            Self::Turtles => matches!(value, Value::Turtle(_) | Value::Group(_)),
        }
    }

    /// Whether it accepts a value, or each element of a list.
    #[inline(never)]
    fn accepts_each(self, value: Value, heap: &Heap) -> bool {
        match value {
            Value::List(list) => heap.values(list).iter().all(|one| self.accepts(*one, heap)),
            _ => self.accepts(value, heap),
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
                return Message::new("kind-repeats").with("words", spelt(&[Keyword::Forever.id()]));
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
            Self::Instrument => {
                let names = Instrument::ALL.map(|instrument| instrument.name(language));
                return Message::new("kind-instrument").with("words", names.join(", "));
            }
            Self::Sprite => return Message::new("kind-sprite").with("high", MOST_SPRITES),
            Self::Sprites => "kind-sprites",
            Self::Items => "kind-items",
            Self::Table => "kind-table",
            Self::Any => "wanted-value",
            Self::Truth => "kind-truth",
            Self::Number => "kind-number",
            Self::NotNegative => "kind-not-negative",
            Self::Whole | Self::Column | Self::Row => "kind-whole",
            Self::Count => "kind-count",
            Self::Item => "kind-item",
            Self::Text | Self::Scene | Self::Program | Self::File | Self::Sound | Self::Tune => {
                "kind-text"
            }
            Self::List | Self::ListOrGroup | Self::ListOrTable => "kind-list",
            Self::ListOrText | Self::Searchable | Self::Sequence => "kind-list-or-text",
            Self::Points => "kind-points",
            Self::Stopwatch => "kind-stopwatch",
            Self::Turtle => "kind-turtle",
            Self::Group => "kind-group",
            Self::Turtles => "kind-turtles",
        })
    }
}

impl RunProblem {
    /// A `when` has a value that is not of the kind that it waits for.
    pub(in crate::core::script) fn unfit_event(
        kind: Kind,
        value: Value,
        viewer: Viewer<'_>,
    ) -> Self {
        Self::Event {
            wanted: Box::new(kind.wanted(viewer.code.language)),
            found: viewer.describe(value),
        }
    }
}
