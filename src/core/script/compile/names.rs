//! Decides what a name means.

use super::problem::CheckProblem;
use super::{Compiler, Use};
use crate::core::bank::{Assets, ItemId};
use crate::core::locale::{Keyword, Word};
use crate::core::script::code::{Member, Register};
use crate::core::script::commands::{CONSTANTS, Command};
use crate::core::script::syntax::{Expr, ExprKind, Name};
use crate::core::script::value::Value;

#[derive(Clone, Copy, Debug)]
pub(super) enum Meaning {
    /// A variable of the routine being compiled.
    Own(Register),
    /// A global, seen from a helper.
    Global(Register),
    Known(Value),
    Helper(u32),
    Command(u16),
    Unknown,
}

pub(super) fn built_in_value(word: Word) -> Option<Value> {
    CONSTANTS.iter().find(|(known, _)| *known == word).map(|(_, value)| *value)
}

impl Compiler<'_> {
    /// What a name with no arguments means. The program's own names come first.
    pub(super) fn resolve(&mut self, name: &Name) -> Meaning {
        self.variable(name)
            .or_else(|| self.own_helper(name))
            .or_else(|| {
                self.assets
                    .own_item(&name.folded, self.code.language)
                    .map(|item| self.item(name, item))
            })
            .or_else(|| {
                // A command such as `camera` needs arguments, so with none its word is the item's.
                let is_bare =
                    self.command_named(name).is_some_and(|it| Command::numbered(it).takes(0));
                let item =
                    Assets::built_in_item(&name.folded, self.code.language).filter(|_| !is_bare);
                item.map(|item| self.item(name, item))
            })
            .or_else(|| self.built_in(name))
            .unwrap_or(Meaning::Unknown)
    }

    /// What a name means where only a call fits, so that a variable hides no command there.
    pub(super) fn resolve_call(&mut self, name: &Name) -> Meaning {
        if let Some(helper) = self.own_helper(name) {
            return helper;
        }
        let Some(command) = self.command_named(name) else {
            return self.resolve(name);
        };
        self.note(name, Use::Word(Word::Id(Command::numbered(command).id)));
        Meaning::Command(command)
    }

    pub(super) fn command_named(&self, name: &Name) -> Option<u16> {
        Command::number_of(self.words.id(&name.folded)?)
    }

    /// The id of the command that an expression is a call of.
    pub(super) fn command_called(&self, expression: &Expr) -> Option<&'static str> {
        let ExprKind::Name(name, arguments) = &expression.unbracketed().kind else { return None };
        let command = Command::numbered(self.command_named(name)?);
        let is_hidden = self.own_helper(name).is_some()
            || arguments.is_none() && (self.is_variable(name) || !command.takes(0));
        (!is_hidden).then_some(command.id)
    }

    pub(super) fn is_variable(&self, name: &Name) -> bool {
        self.variable(name).is_some()
    }

    fn variable(&self, name: &Name) -> Option<Meaning> {
        let own = self.routine().variables.register(name).filter(|_| !self.routine().sets_fields);
        match (own, self.constants.get(&name.key())) {
            (Some(register), _) if !self.is_top_level() => Some(Meaning::Own(register)),
            (_, Some(Some(value))) => Some(Meaning::Known(*value)),
            (Some(register), _) => Some(Meaning::Own(register)),
            (None, _) => self.globals().register(name).map(Meaning::Global),
        }
    }

    pub(super) fn is_constant(&self, name: &Name) -> bool {
        let is_local = !self.is_top_level() && self.routine().variables.register(name).is_some();
        !is_local && self.constants.contains_key(&name.key())
    }

    fn own_helper(&self, name: &Name) -> Option<Meaning> {
        self.helpers.get(&name.key()).copied().map(Meaning::Helper)
    }

    fn built_in(&mut self, name: &Name) -> Option<Meaning> {
        let word = self.words.word(&name.folded)?;
        let meaning = match word {
            Word::Keyword(Keyword::SelfValue) => self.routine().class.map(|_| Meaning::Own(0)),
            _ => built_in_value(word)
                .map(Meaning::Known)
                .or_else(|| Command::number_of(word.id()).map(Meaning::Command)),
        }?;
        self.note(name, Use::Word(word));
        Some(meaning)
    }

    fn item(&mut self, name: &Name, item: ItemId) -> Meaning {
        self.note(name, Use::Item(item));
        Meaning::Known(Value::Whole(item.number().into()))
    }

    fn note(&mut self, name: &Name, meaning: Use) {
        self.uses.insert(name.span, meaning);
    }

    /// The member with this name of the object whose method is being compiled.
    pub(super) fn own_member(&self, name: &Name) -> Option<Member> {
        self.code.classes[self.routine().class? as usize]
            .member(self.members.get(name.folded.as_str())?.number)
    }

    pub(super) fn bare_field(&self, name: &Name) -> CheckProblem {
        CheckProblem::BareField {
            name: name.text.clone(),
            instead: format!("{}.{}", self.word(Keyword::SelfValue), name.text),
        }
    }
}
