//! Writes what the palette offers in the program's own language.

mod arguments;

use super::catalogue::{Entry, Wrapper};
use super::names::{LITERAL, Routine};
use super::outline::{Family, Outline};
use crate::core::bank::ItemId;
use crate::core::locale::{Keyword, Message, Word, Words, fold};
use crate::core::script::structure::{Command, Gives, Level, Simple, Statement, parse};

/// The text of a value.
#[derive(Clone, Debug)]
pub(super) struct Phrase {
    pub(super) text: String,
    pub(super) level: Level,
}

/// An edit is refused with a message for the user.
pub(super) type Outcome<T> = Result<T, Message>;

/// Writes for one place in a program.
pub(super) struct Phrasebook<'a> {
    outline: &'a Outline,
    byte: usize,
    /// The lines that have to come before a statement, such as the one that makes its turtle. A
    /// value has no such lines.
    preparations: Option<String>,
}

impl Phrase {
    pub(super) fn atom(text: impl Into<String>) -> Self {
        Self { text: text.into(), level: Level::Atom }
    }

    pub(super) fn quoted(text: &str) -> Self {
        let escaped = text.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n");
        Self::atom(format!("\"{escaped}\""))
    }

    /// The text for a place that needs a level, in brackets if it has to be.
    pub(super) fn at(&self, needs: Level) -> String {
        if self.level < needs { format!("({})", self.text) } else { self.text.clone() }
    }
}

impl<'a> Phrasebook<'a> {
    pub(super) fn new(outline: &'a Outline, byte: usize) -> Self {
        Self { outline, byte, preparations: None }
    }

    fn words(&self) -> &'static Words {
        Words::of(self.outline.language())
    }

    fn is_own(&self, folded: &str) -> bool {
        self.outline.script.syntax_tree().own.contains(folded)
    }

    /// A spelling of a word that none of the program's own names hides.
    fn word(&self, word: impl Into<Word>) -> Outcome<&'static str> {
        let id = word.into().id();
        let is_hidden = |word: &str| {
            let own_item = self.outline.assets.own_item(word, self.outline.language());
            self.is_own(word) || own_item.is_some()
        };
        let free = self.words().spellings(id).iter().find(|word| !is_hidden(&fold(word)));
        free.copied().ok_or_else(|| self.hidden(id))
    }

    fn hidden(&self, id: &str) -> Message {
        Message::new("icons-hidden").with("word", self.words().spell(id))
    }

    /// An item's name, or its number if the name would mean something else.
    pub(super) fn item(&self, item: ItemId) -> String {
        let (assets, language) = (&self.outline.assets, self.outline.language());
        let means_it = |name: &&str| {
            let folded = fold(name);
            let is_word = self.words().id(&folded).is_some();
            !is_word && !self.is_own(&folded) && assets.item_named(&folded, language) == Some(item)
        };
        assets
            .names(item, language)
            .find(means_it)
            .map_or_else(|| item.number().to_string(), Into::into)
    }

    /// Names that suit a purpose and mean nothing yet, the best first, without end.
    pub(super) fn fresh_names(&self, purpose: &str) -> impl Iterator<Item = String> {
        let language = self.outline.language();
        let usual = Message::new(format!("icons-names-{purpose}")).text(language);
        let usual: Vec<_> = usual.split(' ').map(str::to_owned).collect();
        let first = usual[0].clone();
        let all = usual.into_iter().chain((2_u32..).map(move |number| format!("{first}{number}")));
        all.filter(move |name| {
            let name = fold(name);
            let item = self.outline.assets.item_named(&name, language);
            !self.is_own(&name) && self.words().id(&name).is_none() && item.is_none()
        })
    }

    pub(super) fn fresh_name(&self, purpose: &str) -> String {
        self.fresh_names(purpose).next().unwrap_or_default()
    }

    /// A variable that was given its value by one of `sources`, or else a new value.
    fn variable(&mut self, purpose: &str, sources: &[Word], first_value: &str) -> Outcome<String> {
        let known = self.outline.names.variables_at(self.byte);
        if let Some(variable) = known
            .filter(|variable| variable.source.is_some_and(|source| sources.contains(&source)))
            .last()
        {
            return Ok(variable.name.clone());
        }
        let (name, value) = (self.fresh_name(purpose), self.fill(first_value)?);
        let Some(lines) = &mut self.preparations else { return Ok(value) };
        *lines += &format!("{name} = {value}\n");
        Ok(name)
    }

    /// Writes out a template: words by their ids, `@2` for an item, `$purpose` for a new name, and
    /// `&variable` for a variable that has a number.
    pub(super) fn fill(&mut self, template: &str) -> Outcome<String> {
        let mut text = String::new();
        for part in template.split_inclusive([' ', '\n']) {
            let (token, space) = part.split_at(part.trim_end().len());
            text += &match (token.split_at_checked(1), Command::with_id(token)) {
                (Some(("$", purpose)), _) => self.fresh_name(purpose),
                (Some(("&", purpose)), _) => self.variable(purpose, &[LITERAL], "0")?,
                (Some(("@", number)), _) => {
                    let item = number.parse().ok().and_then(ItemId::new);
                    self.item(item.unwrap_or(ItemId::EMPTY))
                }
                (_, Some(command)) => self.call(command, &[], false)?,
                // The other keywords are told from names by where they stand.
                _ => match Keyword::with_id(token) {
                    Some(keyword @ (Keyword::Continue | Keyword::Not | Keyword::New)) => {
                        self.word(keyword)?.into()
                    }
                    _ => self.words().spell(token).to_owned(),
                },
            };
            text += space;
        }
        Ok(text)
    }

    /// Only a helper hides a command where it is plainly called.
    fn call(&self, command: &Command, arguments: &[String], is_statement: bool) -> Outcome<String> {
        let is_helper = |word: &&str| {
            self.outline.names.helpers.iter().any(|helper| helper.folded == fold(word))
        };
        let unhidden = self.word(command.id);
        let mut spellings = self.words().spellings(command.id).iter().copied();
        let word = unhidden
            .clone()
            .or_else(|hidden| spellings.find(|word| !is_helper(word)).ok_or(hidden))?;
        Ok(match arguments {
            [] if unhidden.is_err() && !is_statement => format!("{word}()"),
            _ => called(word, arguments, is_statement),
        })
    }

    /// The lines that an entry adds to a program, each with its line break. A value is printed.
    pub(super) fn statement(&mut self, entry: &Entry) -> Outcome<String> {
        self.preparations = Some(String::new());
        let last = match entry {
            Entry::Construct(construct) if construct.id == Keyword::Language => {
                self.language_line()
            }
            Entry::Construct(construct) if construct.id == Word::Id("comment") => {
                format!("// {}", self.outline.language().say("icons-new-comment"))
            }
            Entry::Construct(construct) => self.fill(construct.template)?,
            Entry::Item(item) => self.command_with("conjure", self.item(*item))?,
            Entry::Command(command)
                if command.gives != Gives::Value && !command.id.starts_with("ask") =>
            {
                let arguments = self.usual_arguments(command)?;
                self.call(command, &arguments, true)?
            }
            Entry::Helper(helper) => own_call(&helper.name, helper, true),
            Entry::Method(method) => {
                own_call(&format!("{}.{}", self.object()?, method.name), method, true)
            }
            Entry::Field(field) => format!("{}.{field} = 0", self.object()?),
            Entry::Variable(name)
                if self.outline.names.source_of(&fold(name)) != Some(Keyword::Const.into()) =>
            {
                format!("{name} = 0")
            }
            _ => {
                let value = self.value(entry, None)?.text;
                match (entry, entry.word()) {
                    (_, Word::Keyword(Keyword::New)) => {
                        format!("{} = {value}", self.fresh_name("thing"))
                    }
                    (_, Word::Id("ask" | "ask_number")) => {
                        format!("{} = {value}", self.fresh_name("answer"))
                    }
                    (
                        _,
                        Word::Id(
                            id @ ("list" | "list_of" | "stopwatch" | "new_turtle" | "new_group"),
                        ),
                    ) => {
                        let purpose = id.trim_start_matches("new_").trim_end_matches("_of");
                        format!("{} = {value}", self.fresh_name(purpose))
                    }
                    _ => self.command_with("print", value)?,
                }
            }
        };
        Ok(format!("{}{last}\n", self.preparations.take().unwrap_or_default()))
    }

    fn command_with(&self, id: &str, argument: String) -> Outcome<String> {
        self.call(Command::with_id(id).ok_or_else(|| self.hidden(id))?, &[argument], true)
    }

    pub(super) fn language_line(&self) -> String {
        format!("{} {}", self.words().spell(Keyword::Language.id()), self.outline.language().code())
    }

    /// Something that has members: `self`, a variable, or a new object.
    fn object(&mut self) -> Outcome<String> {
        let mut blocks = self.outline.blocks_at(self.outline.row_at(self.byte));
        if blocks.any(|block| self.outline.rows[block].id == Keyword::Object) {
            return self.word(Keyword::SelfValue).map(Into::into);
        }
        let kind =
            self.outline.names.types.first().ok_or_else(|| Message::new("icons-no-object"))?;
        self.variable(
            "thing",
            &[Keyword::New.into()],
            &format!("new {}", own_call(&kind.name, kind, false)),
        )
    }

    /// An entry as a value. An operator or a member is put around the `old` one.
    pub(super) fn value(&mut self, entry: &Entry, old: Option<&Phrase>) -> Outcome<Phrase> {
        Ok(Phrase::atom(match entry {
            Entry::Operator(wrapper) => return self.wrap(wrapper, old),
            Entry::Construct(_) => return Err(Message::new("icons-does-not-fit")),
            Entry::Command(command) => {
                let mut arguments = self.usual_arguments(command)?;
                let takes_old = command.parameters.first().is_some_and(|first| {
                    let is_text = old.is_some_and(|old| old.text.starts_with('"'));
                    matches!(
                        (first.id, is_text),
                        ("number" | "degrees", false) | ("value" | "text", _)
                    )
                });
                let old = old.filter(|old| takes_old && old.level > Level::Compare);
                if let Some((first, old)) = arguments.first_mut().zip(old) {
                    first.clone_from(&old.text);
                }
                self.call(command, &arguments, false)?
            }
            Entry::Named(word) => self.word(*word)?.into(),
            Entry::Item(item) => self.item(*item),
            Entry::Variable(name) => name.clone(),
            Entry::Helper(helper) => own_call(&helper.name, helper, false),
            Entry::New(kind) => {
                format!("{} {}", self.word(Keyword::New)?, own_call(&kind.name, kind, false))
            }
            Entry::Field(field) => format!("{}.{field}", self.owner(old)?),
            Entry::Method(method) => {
                own_call(&format!("{}.{}", self.owner(old)?, method.name), method, false)
            }
        }))
    }

    fn owner(&mut self, old: Option<&Phrase>) -> Outcome<String> {
        let is_object = |old: &&Phrase| {
            let source = self.outline.names.source_of(&fold(&old.text));
            old.level == Level::Atom
                && old.text.starts_with(char::is_alphabetic)
                && source != Some(LITERAL)
        };
        old.filter(is_object).map_or_else(|| self.object(), |old| Ok(old.text.clone()))
    }

    fn wrap(&mut self, wrapper: &Wrapper, old: Option<&Phrase>) -> Outcome<Phrase> {
        if wrapper.id == Word::Id("member") {
            let member = super::catalogue::members(self.outline).next();
            return self.value(&member.ok_or_else(|| Message::new("icons-no-object"))?, old);
        }
        let usual = match (wrapper.level, wrapper.id) {
            (Level::Or | Level::And | Level::Not, _) => {
                Phrase { text: self.fill("ahead = @1")?, level: Level::Compare }
            }
            (_, Word::Id("index")) if old.is_none() => {
                Phrase::atom(self.variable("list", &[Word::Id("list")], "[1, 2, 3]")?)
            }
            (Level::Product, _) => Phrase::atom("2"),
            _ => Phrase::atom("1"),
        };
        let old = old.unwrap_or(&usual);
        if wrapper.family.is_some() {
            return Ok(self.join(old, wrapper, &usual));
        }
        let needs = if wrapper.text.ends_with("_)") || wrapper.text.ends_with("_]") {
            Level::Or
        } else {
            wrapper.level
        };
        let (before, after) = wrapper.text.split_once('_').unwrap_or_default();
        Ok(Phrase { text: self.fill(before)? + &old.at(needs) + after, level: wrapper.level })
    }

    /// Two values with an operator between them, or one with its unit.
    pub(super) fn join(&self, left: &Phrase, wrapper: &Wrapper, right: &Phrase) -> Phrase {
        let (level, word) = (wrapper.level, self.words().spell(wrapper.text));
        let text = match wrapper.family {
            Some(Family::Unit) => format!("{} {word}", left.at(level)),
            _ => format!("{} {word} {}", left.at(level), right.at(level.tighter())),
        };
        Phrase { text, level }
    }

    /// What the user has typed, if it is one value.
    pub(super) fn typed(&self, text: &str) -> Option<Phrase> {
        let (tree, errors) = parse(&format!("_ = {text}"), self.outline.language())?;
        match &tree.statements[..] {
            [Statement::Simple(line, Simple::Assign { value, .. })]
                if errors == 0 && line.comment.is_none() =>
            {
                Some(Phrase { text: text.trim().to_owned(), level: Level::of(value) })
            }
            _ => None,
        }
    }
}

fn called(name: &str, arguments: &[String], is_statement: bool) -> String {
    match arguments {
        [] => name.to_owned(),
        _ if is_statement => format!("{name} {}", arguments.join(", ")),
        _ => format!("{name}({})", arguments.join(", ")),
    }
}

fn own_call(name: &str, routine: &Routine, is_statement: bool) -> String {
    called(name, &vec!["1".to_owned(); routine.parameters.len()], is_statement)
}
