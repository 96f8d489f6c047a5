//! Every word that a program can use, and those of them that fit at a place.

use std::collections::BTreeSet;
use std::ops::Range;

use super::cursor::{Cursor, Mention, Slot};
use crate::core::bank::{Assets, BANKS, DATA_ENDINGS, ItemId};
use crate::core::locale::{Keyword, Language, Word, Words, fold};
use crate::core::run::Key;
use crate::core::script::commands::{CONSTANTS, Command, Gives, Kind};
use crate::core::script::syntax::{ExprKind, Header, Name, Simple, Statement, Trigger, deeper};
use crate::core::script::value::Value;
use crate::core::script::{Role, Script};
use crate::core::sound::{Effect, Instrument, SOUND_ENDINGS};

/// A longer list helps nobody.
const MOST_OFFERED: usize = 1000;

const EVERYWHERE: Range<usize> = 0..usize::MAX;

#[derive(Clone, Debug)]
pub(super) enum Meaning {
    Keyword(Keyword),
    Command(&'static Command),
    Value(Value),
    /// A text that a parameter of this kind takes, such as the name of a sound.
    Choice(Kind),
    Item(ItemId),
    Variable,
    /// With the names of its parameters.
    Helper(Vec<String>),
    Type,
}

#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub(crate) text: String,
    folded: String,
    pub(super) meaning: Meaning,
    is_member: bool,
    /// The bytes of the program in which it is known.
    scope: Range<usize>,
}

pub(crate) struct Vocabulary {
    pub(crate) language: Language,
    /// Of two with the same spelling, the earlier hides the later, as in the compiler.
    entries: Vec<Entry>,
}

impl Entry {
    fn new(text: &str, meaning: Meaning) -> Self {
        let (text, folded) = (text.to_owned(), fold(text));
        Self { text, folded, meaning, is_member: false, scope: EVERYWHERE }
    }

    pub(crate) fn role(&self) -> Role {
        match self.meaning {
            Meaning::Keyword(_) => Role::Keyword,
            Meaning::Command(_) => Role::Command,
            Meaning::Value(_) => Role::Value,
            _ => Role::Name,
        }
    }

    /// What one types after it to give its arguments, if it cannot do without any.
    pub(crate) fn opening(&self, starts_line: bool) -> &'static str {
        match &self.meaning {
            Meaning::Keyword(
                Keyword::End
                | Keyword::Else
                | Keyword::Break
                | Keyword::Continue
                | Keyword::Return
                | Keyword::SelfValue,
            ) => "",
            Meaning::Keyword(Keyword::Forever | Keyword::Click) => "",
            Meaning::Keyword(_) => " ",
            Meaning::Command(command) if command.takes(0) => "",
            Meaning::Helper(parameters) if parameters.is_empty() => "",
            Meaning::Command(_) | Meaning::Helper(_) if starts_line => " ",
            Meaning::Command(_) | Meaning::Helper(_) => "(",
            _ => "",
        }
    }

    fn fits(&self, slot: Slot) -> bool {
        if self.is_member || slot == Slot::Member {
            return self.is_member && slot == Slot::Member;
        }
        match (&self.meaning, slot) {
            (Meaning::Choice(_), _) => false,
            (Meaning::Keyword(Keyword::Until), _) => slot == Slot::Led(Keyword::Until),
            (Meaning::Keyword(keyword), _) if Trigger::of(*keyword).is_some() => {
                slot == Slot::Led(Keyword::When)
            }
            (_, Slot::Led(_)) => self.fits(Slot::Value),
            (Meaning::Type, _) => slot == Slot::Type,
            (_, Slot::Type | Slot::Free) => false,
            (Meaning::Keyword(Keyword::SelfValue), _) => slot != Slot::Operator,
            (Meaning::Keyword(Keyword::New | Keyword::Not | Keyword::Forever), _) => {
                slot == Slot::Value
            }
            (Meaning::Keyword(keyword), _) => {
                let starts = keyword.starts_statement() || *keyword == Keyword::Language;
                starts == (slot == Slot::Statement)
            }
            (_, Slot::Operator) => false,
            (Meaning::Command(command), Slot::Statement) => command.gives != Gives::Value,
            (Meaning::Command(command), _) => command.gives != Gives::Nothing,
            (Meaning::Value(_) | Meaning::Item(_), _) => slot == Slot::Value,
            (Meaning::Variable | Meaning::Helper(_), _) => true,
        }
    }

    fn is_event(&self) -> bool {
        match self.meaning {
            Meaning::Keyword(keyword) => Trigger::of(keyword).is_some(),
            Meaning::Command(command) => command.id == "touching",
            _ => false,
        }
    }

    fn is_meant(&self, is_called: bool) -> bool {
        !matches!((&self.meaning, is_called), (Meaning::Choice(_), _) | (Meaning::Variable, true))
    }

    /// Whether it is one of the named choices for a parameter.
    fn is_choice_for(&self, kind: Option<Kind>) -> bool {
        matches!(
            (&self.meaning, kind),
            (Meaning::Item(_), Some(Kind::Item | Kind::Items))
                | (Meaning::Value(Value::Colour(_)), Some(Kind::Colour))
                | (Meaning::Value(Value::Facing(_)), Some(Kind::Facing))
        )
    }
}

impl Kind {
    /// The texts that a parameter of this kind takes, where they can be listed.
    pub(crate) fn choices(self, assets: &Assets, language: Language) -> Vec<String> {
        let files = |endings: &[&str]| {
            let names = assets.attachments().map(|file| file.name.clone());
            Vec::from_iter(names.filter(|name| endings.iter().any(|it| fold(name).ends_with(it))))
        };
        match self {
            Self::Sound => files(&SOUND_ENDINGS)
                .into_iter()
                .chain(Effect::all().map(|it| it.name(language).into()))
                .collect(),
            Self::Instrument => Instrument::ALL.map(|it| it.name(language).into()).into(),
            Self::Key => Key::names(language),
            Self::File => files(&DATA_ENDINGS),
            Self::Program => {
                files(&[".bal"]).iter().map(|name| name[..name.len() - 4].to_owned()).collect()
            }
            _ => Vec::new(),
        }
    }
}

impl Vocabulary {
    pub(crate) fn new(script: &Script, assets: &Assets) -> Self {
        let (language, mut own) = (script.language(), OwnNames::default());
        own.collect(&script.tree.statements, &EVERYWHERE, false);
        let (words, mut entries) = (Words::of(language), own.entries);
        for used in script.used_scripts() {
            let mut theirs = OwnNames::default();
            let is_shared =
                |line: &&Statement| !matches!(line, Statement::Simple(_, Simple::Assign { .. }));
            for statement in used.tree.statements.iter().filter(is_shared) {
                theirs.collect(std::slice::from_ref(statement), &EVERYWHERE, false);
            }
            entries.extend(theirs.entries.into_iter().filter(|entry| entry.scope == EVERYWHERE));
        }
        entries.extend(words.all_spellings().filter_map(|spelling| {
            let word = words.word(&fold(spelling))?;
            let meaning = match (word, Command::with_id(word.id())) {
                (Word::Keyword(keyword), _) => Meaning::Keyword(keyword),
                (_, Some(command)) => Meaning::Command(command),
                (_, None) => Meaning::Value(CONSTANTS.iter().find(|(known, _)| *known == word)?.1),
            };
            Some(Entry::new(spelling, meaning))
        }));
        let banks = (0..BANKS).filter(|number| assets.has_bank(*number));
        for item in banks.flat_map(ItemId::all_in) {
            let names = assets.names(item, language);
            entries.extend(names.map(|name| Entry::new(name, Meaning::Item(item))));
        }
        for kind in [Kind::Sound, Kind::Instrument, Kind::Key, Kind::File, Kind::Program] {
            let choices = kind.choices(assets, language);
            entries.extend(choices.iter().map(|text| Entry::new(text, Meaning::Choice(kind))));
        }
        Self { language, entries }
    }

    /// What a word means at a byte of the program. In a call, a variable hides no command.
    pub(super) fn find(&self, word: &Mention, byte: usize, is_called: bool) -> Option<&Entry> {
        self.entries.iter().find(|entry| {
            entry.folded == word.folded
                && entry.is_meant(is_called)
                && entry.is_member == word.is_member
                && entry.scope.contains(&byte)
        })
    }

    /// The kind of argument that is wanted at a place.
    pub(super) fn wanted(&self, place: &Cursor, byte: usize) -> Option<Kind> {
        let (name, index) = place.call.as_ref()?;
        match self.find(name, byte, true)?.meaning {
            Meaning::Command(command) => {
                command.parameters.get(*index).map(|parameter| parameter.kind)
            }
            Meaning::Keyword(Keyword::Key) => Some(Kind::Key),
            Meaning::Keyword(Keyword::Use) => Some(Kind::Program),
            _ => None,
        }
    }

    /// The bytes of the word that ends at `at` in a line that starts at the program's byte `start`,
    /// and the words that it may be the beginning of, the likeliest first. Unless the user has
    /// `asked`, there are none for a finished word or for too few letters to go by.
    pub(crate) fn offer(
        &self,
        (line, start): (&str, usize),
        at: usize,
        asked: bool,
    ) -> (Range<usize>, Vec<Entry>) {
        let place = Cursor::of(line, at, self.language);
        let (typed, wanted) = (fold(&line[place.bytes.start..at]), self.wanted(&place, start));
        if let Some(bytes) = place.quoted.clone() {
            let typed = fold(&line[bytes.clone()]);
            let fits = |entry: &&Entry| {
                matches!(entry.meaning, Meaning::Choice(kind) if Some(kind) == wanted)
                    && entry.folded.starts_with(&typed)
            };
            // One letter is a key's whole name.
            let is_whole = wanted == Some(Kind::Key) && typed.chars().count() == 1 && !asked;
            return (
                bytes,
                self.entries
                    .iter()
                    .filter(fits)
                    .filter(|it| it.folded != typed && !is_whole)
                    .cloned()
                    .collect(),
            );
        }
        let is_finished = place
            .word
            .as_ref()
            .is_some_and(|word| place.bytes.end > at || self.find(word, start, false).is_some());
        if is_finished && !asked {
            return (place.bytes, Vec::new());
        }
        let starts_argument = !line[..place.bytes.start].trim_end().ends_with(['+', '-', '*', '/'])
            && line[at..].trim_start().chars().next().is_none_or(|next| ",)/#".contains(next));
        let takes_all = asked || place.slot == Slot::Member || typed.chars().count() > 1;
        let (inside, mut seen) = (format!("_{typed}"), BTreeSet::new());
        let mut found: Vec<_> = self
            .entries
            .iter()
            .filter(|entry| entry.folded.starts_with(&typed) || entry.folded.contains(&inside))
            .filter(|entry| entry.scope.contains(&start) && entry.fits(place.slot))
            .filter(|entry| {
                takes_all
                    || place.slot == Slot::Led(Keyword::When) && entry.is_event()
                    || starts_argument && entry.is_choice_for(wanted)
            })
            .filter(|entry| seen.insert(&entry.folded))
            .collect();
        // An item's names stand together, and one of them is enough.
        found.dedup_by(|a, b| a.picture().is_some() && a.picture() == b.picture());
        found.sort_by_cached_key(|entry| {
            let group = match entry.meaning {
                _ if entry.is_choice_for(wanted)
                    || place.slot == Slot::Led(Keyword::When) && entry.is_event() =>
                {
                    0
                }
                Meaning::Variable | Meaning::Helper(_) | Meaning::Type => 1,
                Meaning::Keyword(_) if place.slot != Slot::Value => 2,
                Meaning::Item(_) => 4,
                _ => 3,
            };
            // Commands keep the order of the reference, which starts with a beginner's.
            let rank = match entry.meaning {
                Meaning::Command(command) => Command::number_of(command.id).map_or(0, usize::from),
                _ if typed.is_empty() => 0,
                _ => entry.folded.len(),
            };
            (!entry.folded.starts_with(&typed), group, rank)
        });
        (place.bytes, found.into_iter().take(MOST_OFFERED).cloned().collect())
    }
}

#[derive(Default)]
struct OwnNames<'a> {
    entries: Vec<Entry>,
    seen: BTreeSet<(&'a str, usize, bool, bool)>,
}

impl<'a> OwnNames<'a> {
    fn add(&mut self, name: &'a Name, meaning: Meaning, scope: &Range<usize>, is_member: bool) {
        let scope = if is_member { EVERYWHERE } else { scope.clone() };
        let is_variable = matches!(meaning, Meaning::Variable);
        if self.seen.insert((&name.folded, scope.start, is_member, is_variable)) {
            self.entries.push(Entry { is_member, scope, ..Entry::new(&name.text, meaning) });
        }
    }

    fn collect(&mut self, statements: &'a [Statement], scope: &Range<usize>, in_object: bool) {
        for statement in statements {
            let block = match statement {
                Statement::Simple(_, simple) => {
                    self.simple(simple, scope, in_object);
                    continue;
                }
                Statement::Block(block) => block,
            };
            let end = block.end.as_ref().map_or(usize::MAX, |end| end.span.end());
            for part in &block.parts {
                let mut inner = scope.clone();
                match &part.header {
                    Header::Helper { name, parameters } => {
                        let names = parameters.iter().map(|name| name.text.clone()).collect();
                        self.add(name, Meaning::Helper(names), scope, in_object);
                        inner = part.line.span.start()..end;
                        for parameter in parameters {
                            self.add(parameter, Meaning::Variable, &inner, false);
                        }
                    }
                    Header::Count { counter, .. } | Header::Each { counter, .. } => {
                        self.add(counter, Meaning::Variable, scope, false);
                    }
                    Header::Object(name) => self.add(name, Meaning::Type, scope, false),
                    _ => {}
                }
                deeper(|| {
                    self.collect(&part.body, &inner, part.header.keyword() == Keyword::Object)
                });
            }
        }
    }

    fn simple(&mut self, simple: &'a Simple, scope: &Range<usize>, in_object: bool) {
        let (name, is_member) = match simple {
            Simple::Local(name, _) | Simple::Const(name, _) => (name, false),
            Simple::Global(name, _) => {
                return self.add(name, Meaning::Variable, &(0..usize::MAX), false);
            }
            Simple::Assign { target, .. } => match &target.kind {
                ExprKind::Name(name, _) => (name, in_object),
                _ => return,
            },
            _ => return,
        };
        self.add(name, Meaning::Variable, scope, is_member);
    }
}
