//! Tells what the pupil may have meant by a name that means nothing.

use super::Compiler;
use super::mentions::Mention;
use super::problem::CheckProblem;
use crate::core::bank::Assets;
use crate::core::locale::{Keyword, Language, Words, fold};
use crate::core::run::Fix;
use crate::core::script::commands::{Command, Gives};
use crate::core::script::syntax::Name;

/// Longer names are not compared with others: that takes time by the square of the length.
const LONGEST_COMPARED: usize = 60;

/// Only so many of the program's own names are compared, since each of 100 errors does it anew.
const MOST_COMPARED: usize = 2000;

/// Where a name stands, which narrows what it can be a slip for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Position {
    /// Alone on its line.
    Alone,
    /// At the start of a line, with arguments.
    Statement,
    /// In an expression, with brackets.
    Call,
    Value,
}

/// The candidate that a slip of the fingers could have turned into `name`.
pub(super) fn nearest<'a>(
    folded: &str,
    own: impl Iterator<Item = &'a str>,
    built_in: impl IntoIterator<Item = &'a str>,
) -> Option<String> {
    let length = folded.chars().count();
    let allowed = (2..=LONGEST_COMPARED).contains(&length).then_some((length / 3).max(1))?;
    let candidates = own.take(MOST_COMPARED).chain(built_in);
    let candidates =
        candidates.filter(|candidate| candidate.chars().count().abs_diff(length) <= allowed);
    let measured =
        candidates.map(|candidate| (strsim::osa_distance(folded, &fold(candidate)), candidate));
    let near = measured.filter(|(distance, _)| (1..=allowed).contains(distance));
    near.min_by_key(|(distance, _)| *distance).map(|(_, candidate)| candidate.to_owned())
}

impl Compiler<'_> {
    pub(super) fn unknown(&mut self, name: &Name, position: Position) {
        // A line that could not be read may be where the name is defined.
        let may_be_defined = self.has_syntax_errors && self.is_own(&name.folded);
        if !may_be_defined && !self.diagnostics.is_full() {
            let (problem, fix) = self.why_unknown(name, position);
            self.diagnostics.mend(name.span, problem, fix);
        }
    }

    /// Reports a name as a slip for `nearest`, if there is one.
    pub(super) fn misspelt(
        &mut self,
        name: &Name,
        nearest: Option<String>,
        otherwise: CheckProblem,
    ) {
        let (problem, fix) = misspelling(name, nearest).unwrap_or((otherwise, None));
        self.diagnostics.mend(name.span, problem, fix);
    }

    fn why_unknown(&self, unknown: &Name, position: Position) -> (CheckProblem, Option<Fix>) {
        let name = unknown.text.clone();
        if self.words.keyword(&unknown.folded) == Some(Keyword::SelfValue) {
            return (CheckProblem::OutsideObject { word: name }, None);
        }
        if self.own_member(unknown).is_some() {
            let fix = unknown.span.preceded(format!("{}.", self.word(Keyword::SelfValue)));
            return (self.bare_field(unknown), Some(fix));
        }
        let mut helpers = self.routines.iter().filter(|routine| !routine.sets_fields);
        if let Some((owner, declared)) =
            helpers.find_map(|own| Some((own, own.variables.declaration(unknown)?)))
        {
            let global = self.word(Keyword::Global);
            let is_assigned = owner.mentions.iter().any(|(name, mention)| {
                name.span == declared.span && matches!(mention, Mention::Assigned(_))
            });
            let fix = is_assigned.then(|| declared.span.preceded(format!("{global} ")));
            return (CheckProblem::Elsewhere { name, global }, fix);
        }
        if let Some(instead) = self.translation(unknown, position) {
            let fix = unknown.span.replaced(&instead);
            return (CheckProblem::OtherLanguage { name, instead }, Some(fix));
        }
        misspelling(unknown, self.nearest_fitting(unknown, position))
            .unwrap_or((CheckProblem::Unknown { name }, None))
    }

    fn nearest_fitting(&self, unknown: &Name, position: Position) -> Option<String> {
        let is_call = matches!(position, Position::Statement | Position::Call);
        let is_value = matches!(position, Position::Value | Position::Call);
        let helpers =
            self.helpers.values().filter_map(|routine| self.routines[*routine as usize].name());
        let variables = self.routine().variables.names.iter().chain(&self.globals().names).copied();
        let own = variables.filter(|_| !is_call).chain(helpers).map(|name| name.text.as_str());
        let fits = |spelling: &&str| {
            let Some(word) = self.words.word(&fold(spelling)) else { return false };
            match Command::with_id(word.id()) {
                Some(command) if position == Position::Value => {
                    command.gives != Gives::Nothing && command.takes(0)
                }
                Some(command) => !is_value || command.gives != Gives::Nothing,
                None if word.keyword().is_some_and(Keyword::starts_statement) => !is_value,
                None => {
                    position == Position::Value
                        && (word == Keyword::SelfValue
                            || super::names::built_in_value(word).is_some())
                }
            }
        };
        // Only a variable can be added to, so `score += 1` is no slip for an item.
        let rest =
            self.code.file(unknown.span.file()).get(unknown.span.end()..).unwrap_or_default();
        if ["+=", "-=", "*=", "/="].iter().any(|sign| rest.trim_start().starts_with(sign)) {
            return nearest(&unknown.folded, own, []);
        }
        let items = self.assets.all_names(self.code.language).filter(|_| !is_call);
        nearest(
            &unknown.folded,
            own,
            self.words.all_spellings().map(|spelling| spelling as &str).filter(fits).chain(items),
        )
    }

    /// The program's word for a word or an item of another language.
    fn translation(&self, name: &Name, position: Position) -> Option<String> {
        let others =
            || Language::ALL.into_iter().filter(|language| *language != self.code.language);
        let word = others()
            .find_map(|language| Words::of(language).id(&name.folded))
            .map(|id| self.words.spell(id));
        let item = || others().find_map(|language| Assets::built_in_item(&name.folded, language));
        let item = || item().filter(|_| matches!(position, Position::Alone | Position::Value));
        let instead = word.or_else(|| self.assets.names(item()?, self.code.language).next())?;
        (fold(instead) != name.folded).then(|| instead.to_owned())
    }
}

fn misspelling(name: &Name, nearest: Option<String>) -> Option<(CheckProblem, Option<Fix>)> {
    let fix = name.span.replaced(nearest.as_ref()?);
    Some((CheckProblem::Misspelt { name: name.text.clone(), nearest: nearest? }, Some(fix)))
}
