//! Everything that the palette offers, by topic, with its picture, its name and its help.

use super::names::Routine;
use super::outline::{Family, Outline};
use crate::core::bank::ItemId;
use crate::core::locale::{Language, Message, Words};
use crate::core::script::structure::{Command, Gives, Level, TOPICS, named_values};

#[derive(Clone, Debug)]
pub(super) enum Entry {
    Command(&'static Command),
    Construct(&'static Construct),
    Operator(&'static Wrapper),
    /// A built-in name of one value.
    Named(&'static str),
    Item(ItemId),
    Variable(String),
    Helper(Routine),
    Method(Routine),
    Field(String),
    New(Routine),
}

/// A statement that is not a call.
#[derive(Debug)]
pub(super) struct Construct {
    pub(super) id: &'static str,
    /// Its lines, as `Phrasebook::fill` reads them.
    pub(super) template: &'static str,
}

/// An operator, which makes a larger value around one.
#[derive(Debug)]
pub(super) struct Wrapper {
    pub(super) id: &'static str,
    /// The sign or the word's id; for what is not between two values, a template around `_`.
    pub(super) text: &'static str,
    pub(super) level: Level,
    pub(super) family: Option<Family>,
}

const fn construct(id: &'static str, template: &'static str) -> Construct {
    Construct { id, template }
}

pub(super) const CONSTRUCTS: [Construct; 21] = [
    construct("repeat", "repeat 4\nend"),
    construct("forever", "repeat forever\nend"),
    construct("while", "while ahead = @1\nend"),
    construct("for", "for $counter from 1 to 5\nend"),
    construct("each", "for $element in [1, 2, 3]\nend"),
    construct("if", "if ahead = @2\nend"),
    construct("else", "if ahead = @2\nelse\nend"),
    construct("else_if", "if ahead = @2\nelse if ahead = @3\nend"),
    construct("break", "break"),
    construct("continue", "continue"),
    construct("comment", "//"),
    construct("blank", ""),
    construct("language", "language"),
    construct("assign", "$variable = 0"),
    construct("change", "&variable += 1"),
    construct("const", "const $constant = 10"),
    construct("helper", "helper $helper\nend"),
    construct("local", "local $variable = 0"),
    construct("global", "global &variable"),
    construct("return", "return"),
    construct("object", "object $type\n    $field = 0\nend"),
];

/// How many of the constructs steer a run or explain it; the rest make names.
const STEERING: usize = 13;

const fn infix(id: &'static str, text: &'static str, level: Level, family: Family) -> Wrapper {
    Wrapper { id, text, level, family: Some(family) }
}

const fn around(id: &'static str, text: &'static str, level: Level) -> Wrapper {
    Wrapper { id, text, level, family: None }
}

pub(super) const WRAPPERS: [Wrapper; 22] = [
    infix("plus", "+", Level::Sum, Family::Arithmetic),
    infix("minus", "-", Level::Sum, Family::Arithmetic),
    infix("times", "*", Level::Product, Family::Arithmetic),
    infix("divide", "/", Level::Product, Family::Arithmetic),
    infix("div", "div", Level::Product, Family::Arithmetic),
    infix("mod", "mod", Level::Product, Family::Arithmetic),
    infix("equal", "=", Level::Compare, Family::Comparison),
    infix("different", "<>", Level::Compare, Family::Comparison),
    infix("less_than", "<", Level::Compare, Family::Comparison),
    infix("greater_than", ">", Level::Compare, Family::Comparison),
    infix("at_most", "<=", Level::Compare, Family::Comparison),
    infix("at_least", ">=", Level::Compare, Family::Comparison),
    infix("and", "and", Level::And, Family::Logic),
    infix("or", "or", Level::Or, Family::Logic),
    around("not", "not _", Level::Not),
    around("negate", "-_", Level::Negate),
    around("brackets", "(_)", Level::Atom),
    around("list_of", "[_]", Level::Atom),
    around("index", "_[0]", Level::Atom),
    around("member", "_.", Level::Atom),
    infix("seconds", "s", Level::Product, Family::Unit),
    infix("milliseconds", "ms", Level::Product, Family::Unit),
];

/// The beginner's set, in rows of three.
pub(super) const BEGINNER: [&str; 12] = [
    "left", "step", "right", "erase", "repeat", "if", "hide", "show", "speed", "wait", "say",
    "blank",
];

/// The topics besides those of the commands, each with the picture that stands for it.
const OWN_TOPICS: [(&str, &str); 5] = [
    ("items", "conjure"),
    ("control", "repeat"),
    ("own", "variable"),
    ("operators", "plus"),
    ("values", "red"),
];

/// Each topic's id and picture.
pub(super) fn topics() -> impl Iterator<Item = (&'static str, &'static str)> {
    let of_commands = TOPICS.iter().map(|(topic, commands)| {
        let picture = match *topic {
            "wizard" => "show",
            "speech" => "say",
            "input" => "mouse_down",
            "drawing" => "fill",
            _ => commands[0].id,
        };
        (*topic, picture)
    });
    OWN_TOPICS.into_iter().chain(of_commands)
}

pub(super) fn topic_name(topic: &str) -> Message {
    let is_own = OWN_TOPICS.iter().any(|(id, _)| *id == topic);
    Message::new(format!("{}topic-{topic}", if is_own { "icons-" } else { "" }))
}

/// The topic of a command.
pub(super) fn topic_of(id: &str) -> Option<&'static str> {
    let has_it = |commands: &[Command]| commands.iter().any(|command| command.id == id);
    TOPICS.iter().find_map(|(topic, commands)| has_it(commands).then_some(*topic))
}

/// What a topic offers at a byte of the program.
pub(super) fn entries(topic: &str, outline: &Outline, byte: usize) -> Vec<Entry> {
    match topic {
        "control" => CONSTRUCTS[..STEERING].iter().map(Entry::Construct).collect(),
        "own" => {
            CONSTRUCTS[STEERING..].iter().map(Entry::Construct).chain(own(outline, byte)).collect()
        }
        "operators" => WRAPPERS.iter().map(Entry::Operator).collect(),
        "values" => named_values().map(Entry::Named).collect(),
        _ => {
            let commands = TOPICS.iter().filter(|(id, _)| *id == topic).flat_map(|(_, all)| *all);
            commands.map(Entry::Command).collect()
        }
    }
}

/// The program's own names that can be used at a byte.
pub(super) fn own(outline: &Outline, byte: usize) -> impl Iterator<Item = Entry> {
    let names = &outline.names;
    let mut blocks = outline.blocks_at(outline.row_at(byte));
    let is_in_object = blocks.any(|block| outline.rows[block].id == "object");
    (names.variables_at(byte).map(|variable| Entry::Variable(variable.name.clone())))
        .chain(names.helpers.iter().cloned().map(Entry::Helper))
        .chain(is_in_object.then_some(Entry::Named("self")))
        .chain(names.types.iter().cloned().map(Entry::New))
        .chain(members(outline))
}

pub(super) fn members(outline: &Outline) -> impl Iterator<Item = Entry> {
    let fields = outline.names.fields.iter().cloned().map(Entry::Field);
    fields.chain(outline.names.methods.iter().cloned().map(Entry::Method))
}

impl Entry {
    /// The built-in entry with an id. `forever` is the construct, and not the value.
    pub(super) fn with_id(id: &'static str) -> Self {
        (Command::with_id(id).map(Self::Command))
            .or_else(|| CONSTRUCTS.iter().find(|known| known.id == id).map(Self::Construct))
            .or_else(|| WRAPPERS.iter().find(|known| known.id == id).map(Self::Operator))
            .unwrap_or(Self::Named(id))
    }

    /// The id of its picture.
    pub(super) fn id(&self) -> &'static str {
        match self {
            Self::Command(command) => command.id,
            Self::Construct(construct) => construct.id,
            Self::Operator(wrapper) => wrapper.id,
            Self::Named(id) => id,
            Self::Item(_) => "conjure",
            Self::Variable(_) => "variable",
            Self::Helper(_) | Self::Method(_) => "call",
            Self::Field(_) => "member",
            Self::New(_) => "new",
        }
    }

    /// Whether it can take the place of a value.
    pub(super) fn is_value(&self) -> bool {
        match self {
            Self::Command(command) => command.gives != Gives::Nothing,
            Self::Construct(_) => false,
            _ => true,
        }
    }

    /// Its word in the `program`'s language, or if it has none, its name for the `user`.
    pub(super) fn name(&self, program: Language, user: Language) -> String {
        let (words, id) = (Words::of(program), self.id());
        let spelt =
            |ids: &[&str]| ids.iter().map(|id| words.spell(id)).collect::<Vec<_>>().join(" ");
        match self {
            Self::Variable(name) => name.clone(),
            Self::Helper(routine) => routine.name.clone(),
            Self::Method(Routine { name, .. }) | Self::Field(name) => format!(".{name}"),
            Self::New(routine) => format!("{} {}", words.spell(id), routine.name),
            Self::Construct(_) if id == "forever" => spelt(&["repeat", id]),
            _ if id == "else_if" => spelt(&["else", "if"]),
            _ if id == "for" => spelt(&[id, "…", "from"]),
            _ if id == "each" => spelt(&["for", "…", "in"]),
            _ if words.spellings(id).is_empty() => {
                Message::new(format!("icons-name-{id}")).text(user)
            }
            _ => spelt(&[id]),
        }
    }

    /// Its name and what it does.
    pub(super) fn tip(&self, program: Language, user: Language) -> String {
        let (name, help) = match self {
            Self::Command(command) => (command.usage(program), command.help()),
            Self::Named(id) => {
                let group = match *id {
                    "east" | "south" | "west" | "north" => "direction",
                    "true" | "false" => "truth",
                    "forever" => "infinite",
                    _ if is_colour(id) => "colour",
                    _ => id,
                };
                (self.name(program, user), Message::new(format!("icons-help-{group}")))
            }
            Self::Item(_) => return Self::with_id("conjure").tip(program, user),
            _ => (self.name(program, user), Message::new(format!("icons-help-{}", self.id()))),
        };
        format!("{name}\n{}", help.text(user))
    }
}

/// The colours are the last of the named values.
pub(super) fn is_colour(id: &str) -> bool {
    named_values().skip_while(|value| *value != "black").any(|colour| colour == id)
}
