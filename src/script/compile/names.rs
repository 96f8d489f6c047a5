//! Decides what a name means, and what the pupil may have meant by one that means nothing.

use super::problem::CheckProblem;
use super::{Compiler, Use};
use crate::bank::{Assets, ItemId};
use crate::locale::{Language, Words, fold};
use crate::script::code::{Member, Register};
use crate::script::commands::{CONSTANTS, Command};
use crate::script::syntax::Name;
use crate::script::value::Value;

/// Longer names are not compared with others: that takes time by the square of the length.
const LONGEST_COMPARED: usize = 60;

/// Only so many of the program's own names are compared, since each of 100 errors does it anew.
const MOST_COMPARED: usize = 2000;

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

pub(super) fn built_in_value(id: &str) -> Option<Value> {
    CONSTANTS.iter().find(|(known, _)| *known == id).map(|(_, value)| *value)
}

/// The candidate that a slip of the fingers could have turned into `name`.
pub(super) fn nearest<'a>(
    name: &Name,
    own: impl Iterator<Item = &'a str>,
    built_in: impl IntoIterator<Item = &'a str>,
) -> Option<String> {
    let length = name.folded.chars().count();
    let allowed = (2..=LONGEST_COMPARED).contains(&length).then_some((length / 3).max(1))?;
    let candidates = own.take(MOST_COMPARED).chain(built_in);
    let candidates =
        candidates.filter(|candidate| candidate.chars().count().abs_diff(length) <= allowed);
    let measured = candidates
        .map(|candidate| (strsim::osa_distance(&name.folded, &fold(candidate)), candidate));
    let near = measured.filter(|(distance, _)| (1..=allowed).contains(distance));
    near.min_by_key(|(distance, _)| *distance).map(|(_, candidate)| candidate.to_owned())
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
            .or_else(|| self.built_in(name))
            .or_else(|| {
                Assets::built_in_item(&name.folded, self.code.language)
                    .map(|item| self.item(name, item))
            })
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
        if let Some(variable) =
            self.routine().variables.declaration(name).or(self.globals().declaration(name))
        {
            self.warn_of_hiding(variable);
        }
        self.note(name, Use::Word(Command::numbered(command).id));
        Meaning::Command(command)
    }

    pub(super) fn command_named(&self, name: &Name) -> Option<u16> {
        Command::number_of(self.words.id(&name.folded)?)
    }

    fn variable(&self, name: &Name) -> Option<Meaning> {
        let own = self.routine().variables.register(name).filter(|_| !self.routine().sets_fields);
        match (own, self.constants.get(name.folded.as_str())) {
            (Some(register), _) if !self.is_top_level() => Some(Meaning::Own(register)),
            (_, Some(Some(value))) => Some(Meaning::Known(*value)),
            (Some(register), _) => Some(Meaning::Own(register)),
            (None, _) => self.globals().register(name).map(Meaning::Global),
        }
    }

    pub(super) fn is_constant(&self, name: &Name) -> bool {
        let is_local = !self.is_top_level() && self.routine().variables.register(name).is_some();
        !is_local && self.constants.contains_key(name.folded.as_str())
    }

    fn own_helper(&self, name: &Name) -> Option<Meaning> {
        self.helpers.get(name.folded.as_str()).copied().map(Meaning::Helper)
    }

    fn built_in(&mut self, name: &Name) -> Option<Meaning> {
        let id = self.words.id(&name.folded)?;
        let meaning = match id {
            "self" => self.routine().class.map(|_| Meaning::Own(0)),
            _ => built_in_value(id)
                .map(Meaning::Known)
                .or_else(|| Command::number_of(id).map(Meaning::Command)),
        }?;
        self.note(name, Use::Word(id));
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
            instead: format!("{}.{}", self.word("self"), name.text),
        }
    }

    pub(super) fn unknown(&mut self, name: &Name) {
        // A line that could not be read may be where the name is defined.
        let may_be_defined = self.has_syntax_errors && self.own.contains(&name.folded);
        if !may_be_defined && !self.diagnostics.is_full() {
            self.diagnostics.error(name.span, self.why_unknown(name));
        }
    }

    fn why_unknown(&self, unknown: &Name) -> CheckProblem {
        let name = unknown.text.clone();
        if self.words.id(&unknown.folded) == Some("self") {
            return CheckProblem::OutsideObject { word: name };
        }
        if self.own_member(unknown).is_some() {
            return self.bare_field(unknown);
        }
        if self
            .routines
            .iter()
            .any(|routine| !routine.sets_fields && routine.variables.register(unknown).is_some())
        {
            return CheckProblem::Elsewhere { name };
        }
        if let Some(instead) = self.translation(unknown) {
            return CheckProblem::OtherLanguage { name, instead };
        }
        let helpers =
            self.helpers.values().filter_map(|routine| self.routines[*routine as usize].name);
        let own = self
            .routine()
            .variables
            .names
            .iter()
            .chain(&self.globals().names)
            .copied()
            .chain(helpers);
        let words = self.words.all_spellings().map(|spelling| spelling as &str);
        let built_in = words.chain(self.assets.all_names(self.code.language));
        match nearest(unknown, own.map(|name| name.text.as_str()), built_in) {
            Some(nearest) => CheckProblem::Misspelt { name, nearest },
            None => CheckProblem::Unknown { name },
        }
    }

    /// The program's word for a word or an item of another language.
    fn translation(&self, name: &Name) -> Option<String> {
        let others =
            || Language::ALL.into_iter().filter(|language| *language != self.code.language);
        let word = others()
            .find_map(|language| Words::of(language).id(&name.folded))
            .map(|id| self.words.spell(id));
        let item = || others().find_map(|language| Assets::built_in_item(&name.folded, language));
        let instead = word.or_else(|| self.assets.names(item()?, self.code.language).next())?;
        (fold(instead) != name.folded).then(|| instead.to_owned())
    }
}
