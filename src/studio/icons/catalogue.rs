//! Everything that the palette offers, by topic, with its picture, its name and its help.

use std::ops::Range;

use super::names::Routine;
use super::outline::Outline;
use super::row::Family;
use crate::core::bank::ItemId;
use crate::core::locale::{Keyword, Language, Message, Word, Words};
use crate::core::script::structure::{Command, Gives, Level, TOPICS, named_values};

#[derive(Clone, Debug)]
pub(super) enum Entry {
    Command(&'static Command),
    Construct(&'static Construct),
    Operator(&'static Wrapper),
    /// A built-in name of one value.
    Named(Word),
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
    pub(super) id: Word,
    /// Its lines, as `Phrasebook::fill` reads them.
    pub(super) template: &'static str,
}

/// An operator, which makes a larger value around one.
#[derive(Debug)]
pub(super) struct Wrapper {
    pub(super) id: Word,
    /// The sign or the word's id; for what is not between two values, a template around `_`.
    pub(super) text: &'static str,
    pub(super) level: Level,
    pub(super) family: Option<Family>,
}

const fn construct(id: Word, template: &'static str) -> Construct {
    Construct { id, template }
}

pub(super) const CONSTRUCTS: [Construct; 30] = [
    construct(Word::Keyword(Keyword::Repeat), "repeat 4\nend"),
    construct(Word::Keyword(Keyword::Forever), "repeat forever\nend"),
    construct(Word::Keyword(Keyword::While), "while ahead = @1\nend"),
    construct(Word::Keyword(Keyword::For), "for $counter from 1 to 5\nend"),
    construct(Word::Id("each"), "for $element in [1, 2, 3]\nend"),
    construct(Word::Keyword(Keyword::If), "if ahead = @2\nend"),
    construct(Word::Keyword(Keyword::Else), "if ahead = @2\nelse\nend"),
    construct(Word::Id("else_if"), "if ahead = @2\nelse if ahead = @3\nend"),
    construct(Word::Keyword(Keyword::Break), "break"),
    construct(Word::Keyword(Keyword::Continue), "continue"),
    construct(Word::Id("comment"), "//"),
    construct(Word::Id("blank"), ""),
    construct(Word::Keyword(Keyword::Language), "language"),
    construct(Word::Id("assign"), "$variable = 0"),
    construct(Word::Id("change"), "&variable += 1"),
    construct(Word::Keyword(Keyword::Const), "const $constant = 10"),
    construct(Word::Keyword(Keyword::Helper), "helper $helper\nend"),
    construct(Word::Keyword(Keyword::Local), "local $variable = 0"),
    construct(Word::Keyword(Keyword::Global), "global &variable"),
    construct(Word::Keyword(Keyword::Return), "return"),
    construct(Word::Keyword(Keyword::Object), "object $type\n    $field = 0\nend"),
    construct(Word::Keyword(Keyword::Use), "use %file"),
    construct(Word::Keyword(Keyword::Key), "when key %key\nend"),
    construct(Word::Keyword(Keyword::Click), "when click\nend"),
    construct(Word::Keyword(Keyword::Clicked), "when clicked %sprite\nend"),
    construct(Word::Id("when_touching"), "when touching %sprites\nend"),
    construct(Word::Keyword(Keyword::Message), "when message %message\nend"),
    construct(Word::Keyword(Keyword::When), "when mouse_x > 300\nend"),
    construct(Word::Keyword(Keyword::Start), "start %call"),
    construct(Word::Keyword(Keyword::Until), "wait until mouse_down"),
];

/// The constructs that steer a run or explain it, those that make names, and those for tasks.
const STEERING: Range<usize> = 0..13;
const NAMING: Range<usize> = 13..22;
const TASKS: Range<usize> = 22..30;

/// Whether it is the id of a `when`.
pub(super) fn is_event(id: Word) -> bool {
    CONSTRUCTS[TASKS].iter().any(|one| one.id == id && one.template.ends_with("end"))
}

const fn infix(id: Word, text: &'static str, level: Level, family: Family) -> Wrapper {
    Wrapper { id, text, level, family: Some(family) }
}

const fn around(id: Word, text: &'static str, level: Level) -> Wrapper {
    Wrapper { id, text, level, family: None }
}

pub(super) const WRAPPERS: [Wrapper; 22] = [
    infix(Word::Id("plus"), "+", Level::Sum, Family::Arithmetic),
    infix(Word::Id("minus"), "-", Level::Sum, Family::Arithmetic),
    infix(Word::Id("times"), "*", Level::Product, Family::Arithmetic),
    infix(Word::Id("divide"), "/", Level::Product, Family::Arithmetic),
    infix(Word::Keyword(Keyword::Div), "div", Level::Product, Family::Arithmetic),
    infix(Word::Keyword(Keyword::Mod), "mod", Level::Product, Family::Arithmetic),
    infix(Word::Id("equal"), "=", Level::Compare, Family::Comparison),
    infix(Word::Id("different"), "<>", Level::Compare, Family::Comparison),
    infix(Word::Keyword(Keyword::LessThan), "<", Level::Compare, Family::Comparison),
    infix(Word::Keyword(Keyword::GreaterThan), ">", Level::Compare, Family::Comparison),
    infix(Word::Keyword(Keyword::AtMost), "<=", Level::Compare, Family::Comparison),
    infix(Word::Keyword(Keyword::AtLeast), ">=", Level::Compare, Family::Comparison),
    infix(Word::Keyword(Keyword::And), "and", Level::And, Family::Logic),
    infix(Word::Keyword(Keyword::Or), "or", Level::Or, Family::Logic),
    around(Word::Keyword(Keyword::Not), "not _", Level::Not),
    around(Word::Id("negate"), "-_", Level::Negate),
    around(Word::Id("brackets"), "(_)", Level::Atom),
    around(Word::Id("list_of"), "[_]", Level::Atom),
    around(Word::Id("index"), "_[0]", Level::Atom),
    around(Word::Id("member"), "_.", Level::Atom),
    infix(Word::Id("seconds"), "s", Level::Product, Family::Unit),
    infix(Word::Id("milliseconds"), "ms", Level::Product, Family::Unit),
];

/// The beginner's set, in rows of three.
pub(super) const BEGINNER: [Word; 12] = [
    Word::Id("left"),
    Word::Id("step"),
    Word::Id("right"),
    Word::Id("erase"),
    Word::Keyword(Keyword::Repeat),
    Word::Keyword(Keyword::If),
    Word::Id("hide"),
    Word::Id("show"),
    Word::Id("speed"),
    Word::Id("wait"),
    Word::Id("say"),
    Word::Id("blank"),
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
            "tasks" => "when",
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
        "control" => CONSTRUCTS[STEERING].iter().map(Entry::Construct).collect(),
        "own" => {
            CONSTRUCTS[NAMING].iter().map(Entry::Construct).chain(own(outline, byte)).collect()
        }
        "operators" => WRAPPERS.iter().map(Entry::Operator).collect(),
        "values" => named_values().map(Entry::Named).collect(),
        _ => {
            let commands = TOPICS.iter().filter(|(id, _)| *id == topic).flat_map(|(_, all)| *all);
            let constructs = CONSTRUCTS[TASKS].iter().filter(|_| topic == "tasks");
            constructs.map(Entry::Construct).chain(commands.map(Entry::Command)).collect()
        }
    }
}

/// The program's own names that can be used at a byte.
pub(super) fn own(outline: &Outline, byte: usize) -> impl Iterator<Item = Entry> {
    let names = &outline.names;
    let mut blocks = outline.blocks_at(outline.row_at(byte));
    let is_in_object = blocks.any(|block| outline.rows[block].id == Keyword::Object);
    (names.variables_at(byte).map(|variable| Entry::Variable(variable.name.clone())))
        .chain(names.helpers.iter().cloned().map(Entry::Helper))
        .chain(is_in_object.then_some(Entry::Named(Keyword::SelfValue.into())))
        .chain(names.types.iter().cloned().map(Entry::New))
        .chain(members(outline))
}

pub(super) fn members(outline: &Outline) -> impl Iterator<Item = Entry> {
    let fields = outline.names.fields.iter().cloned().map(Entry::Field);
    fields.chain(outline.names.methods.iter().cloned().map(Entry::Method))
}

impl Entry {
    /// The built-in entry with an id. `forever` is the construct, and not the value.
    pub(super) fn with_id(id: impl Into<Word>) -> Self {
        let id = id.into();
        (Command::with_id(id.id()).map(Self::Command))
            .or_else(|| CONSTRUCTS.iter().find(|known| known.id == id).map(Self::Construct))
            .or_else(|| WRAPPERS.iter().find(|known| known.id == id).map(Self::Operator))
            .unwrap_or(Self::Named(id))
    }

    /// What its picture is of.
    pub(super) fn word(&self) -> Word {
        match self {
            Self::Command(command) => Word::Id(command.id),
            Self::Construct(construct) => construct.id,
            Self::Operator(wrapper) => wrapper.id,
            Self::Named(id) => *id,
            Self::Item(_) => Word::Id("conjure"),
            Self::Variable(_) => Word::Id("variable"),
            Self::Helper(_) | Self::Method(_) => Word::Id("call"),
            Self::Field(_) => Word::Id("member"),
            Self::New(_) => Keyword::New.into(),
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
        let (words, id) = (Words::of(program), self.word());
        let spelt =
            |keywords: [Keyword; 2], gap| keywords.map(|one| words.spell(one.id())).join(gap);
        match self {
            Self::Variable(name) => name.clone(),
            Self::Helper(routine) => routine.name.clone(),
            Self::Method(Routine { name, .. }) | Self::Field(name) => format!(".{name}"),
            Self::New(routine) => format!("{} {}", words.spell(id.id()), routine.name),
            Self::Construct(_) if id == Keyword::Forever => {
                spelt([Keyword::Repeat, Keyword::Forever], " ")
            }
            _ if id == Word::Id("when_touching") => {
                ["when", "touching"].map(|id| words.spell(id)).join(" ")
            }
            _ if id == Keyword::Until => ["wait", "until"].map(|id| words.spell(id)).join(" "),
            _ if id == Keyword::When => format!("{} …", words.spell("when")),
            _ if is_event(id) => ["when", id.id()].map(|id| words.spell(id)).join(" "),
            _ if id == Word::Id("else_if") => spelt([Keyword::Else, Keyword::If], " "),
            _ if id == Keyword::For => spelt([Keyword::For, Keyword::From], " … "),
            _ if id == Word::Id("each") => spelt([Keyword::For, Keyword::In], " … "),
            _ if words.spellings(id.id()).is_empty() => {
                Message::new(format!("icons-name-{}", id.id())).text(user)
            }
            _ => words.spell(id.id()).to_owned(),
        }
    }

    /// Its name and what it does.
    pub(super) fn tip(&self, program: Language, user: Language) -> String {
        let (name, help) = match self {
            Self::Command(command) => (command.usage(program), command.help()),
            Self::Named(id) => {
                let group = match *id {
                    Word::Id("east" | "south" | "west" | "north") => "direction",
                    Word::Id("true" | "false") => "truth",
                    Word::Keyword(Keyword::Forever) => "infinite",
                    _ if is_colour(*id) => "colour",
                    _ => id.id(),
                };
                (self.name(program, user), Message::new(format!("icons-help-{group}")))
            }
            Self::Item(_) => return Self::with_id("conjure").tip(program, user),
            _ => {
                (self.name(program, user), Message::new(format!("icons-help-{}", self.word().id())))
            }
        };
        format!("{name}\n{}", help.text(user))
    }
}

/// The colours are the last of the named values.
pub(super) fn is_colour(id: Word) -> bool {
    named_values().skip_while(|value| *value != Word::Id("black")).any(|colour| colour == id)
}
