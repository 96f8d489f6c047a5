//! Writes an entry of the palette as a statement or as a value.

use super::book::{Outcome, Phrase, Phrasebook, own_call};
use crate::core::locale::{Keyword, Message, Word, fold};
use crate::core::script::structure::{Command, Gives, Level};
use crate::studio::icons::catalogue::{Entry, Wrapper, members};
use crate::studio::icons::names::LITERAL;
use crate::studio::icons::row::Family;

impl Phrasebook<'_> {
    /// The lines that an entry adds to a program, each with its line break. A value is printed.
    pub(in crate::studio::icons) fn statement(&mut self, entry: &Entry) -> Outcome<String> {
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
                if command.gives != Gives::Value
                    && !command.id.starts_with("ask")
                    && command.id != "new_sprite" =>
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
                            id @ ("list" | "list_of" | "stopwatch" | "new_turtle" | "new_group"
                            | "new_sprite" | "table"),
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
    pub(in crate::studio::icons) fn value(
        &mut self,
        entry: &Entry,
        old: Option<&Phrase>,
    ) -> Outcome<Phrase> {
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
            let member = members(self.outline).next();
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
    pub(in crate::studio::icons) fn join(
        &self,
        left: &Phrase,
        wrapper: &Wrapper,
        right: &Phrase,
    ) -> Phrase {
        let (level, word) = (wrapper.level, self.words().spell(wrapper.text));
        let text = match wrapper.family {
            Some(Family::Unit) => format!("{} {word}", left.at(level)),
            _ => format!("{} {word} {}", left.at(level), right.at(level.tighter())),
        };
        Phrase { text, level }
    }
}
