//! The built-in commands. Each is declared once, in the file of its topic; the compiler, the
//! machine and the reference all read that declaration.

mod checks;
mod constants;
mod drawing;
mod gomoku;
mod grid;
mod input;
mod lists;
mod maths;
mod memory;
mod parameter;
pub(super) mod shortcuts;
mod sound;
mod speech;
mod sprites;
mod tables;
mod tasks;
mod texts;
mod timing;
mod touching;
mod turtles;
mod wizard;

pub(super) use constants::CONSTANTS;
pub(super) use gomoku::{ENGINE_MOVE, read_board};
pub(super) use parameter::Preset;
pub(crate) use parameter::{Example, Kind, Need, Parameter};

pub(super) use touching::SPRITES;

use std::collections::HashMap;
use std::sync::LazyLock;

use super::call::{Call, Reply};
use super::problem::RunProblem;
use super::show::Viewer;
use super::value::Value;
use crate::core::bank::Grid;
use crate::core::locale::{Language, Message, Words};

/// The commands by topic, in the order of the reference.
pub(crate) const TOPICS: [(&str, &[Command]); 17] = [
    ("wizard", wizard::COMMANDS),
    ("grid", grid::COMMANDS),
    ("speech", speech::COMMANDS),
    ("sound", sound::COMMANDS),
    ("timing", timing::COMMANDS),
    ("input", input::COMMANDS),
    ("tasks", tasks::COMMANDS),
    ("drawing", drawing::COMMANDS),
    ("sprites", sprites::COMMANDS),
    ("touching", touching::COMMANDS),
    ("turtles", turtles::COMMANDS),
    ("maths", maths::COMMANDS),
    ("texts", texts::COMMANDS),
    ("lists", lists::COMMANDS),
    ("tables", tables::COMMANDS),
    ("memory", memory::COMMANDS),
    ("gomoku", gomoku::COMMANDS),
];

/// The topic of the commands for an exercise's check, which no palette offers.
pub(crate) const CHECKS: (&str, &[Command]) = ("checks", checks::COMMANDS);

static ALL: LazyLock<Vec<&Command>> =
    LazyLock::new(|| TOPICS.iter().chain([&CHECKS]).flat_map(|(_, commands)| *commands).collect());

#[derive(Debug)]
pub(crate) struct Command {
    /// The id of its word. Its help is the message `help-<id>`.
    pub(crate) id: &'static str,
    pub(crate) parameters: &'static [Parameter],
    pub(crate) gives: Gives,
    pub(super) needs: Option<Shared>,
    run: Body,
}

/// What serves one task at a time, while the others that need it wait in a queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shared {
    Wizard,
    Question,
    Engine,
}

type Body = fn(&mut Call<'_>) -> Reply;

/// Where a command may stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gives {
    /// Only as a statement.
    Nothing,
    /// Only in an expression.
    Value,
    /// As either: it does something, and has a value too.
    Optional,
}

const fn does(id: &'static str, parameters: &'static [Parameter], run: Body) -> Command {
    Command { id, parameters, gives: Gives::Nothing, needs: None, run }
}

const fn gives(id: &'static str, parameters: &'static [Parameter], run: Body) -> Command {
    Command { id, parameters, gives: Gives::Value, needs: None, run }
}

const fn does_and_gives(id: &'static str, parameters: &'static [Parameter], run: Body) -> Command {
    Command { id, parameters, gives: Gives::Optional, needs: None, run }
}

/// The reply of a command that has no value.
const DONE: Reply = Ok(Value::Nothing);

impl Command {
    const fn needing(self, shared: Shared) -> Self {
        Self { needs: Some(shared), ..self }
    }

    /// What is wrong with a column or a row that has to be in one of some grids.
    pub(super) fn check_cell(
        &self,
        index: usize,
        value: Value,
        grids: impl Iterator<Item = Grid>,
        viewer: Viewer<'_>,
    ) -> Result<(), RunProblem> {
        let (side, parameter): (fn(Grid) -> i32, _) = match self.parameter(index) {
            Some(parameter) if parameter.kind == Kind::Column => (Grid::columns, parameter),
            Some(parameter) if parameter.kind == Kind::Row => (Grid::rows, parameter),
            _ => return Ok(()),
        };
        let kind = Kind::Between(0, i64::from(grids.map(side).max().unwrap_or(0)) - 1);
        if kind.accepts(value, viewer.heap) {
            Ok(())
        } else {
            Err(self.refusal(&Parameter { kind, ..*parameter }, value, viewer))
        }
    }

    pub(super) fn numbered(number: u16) -> &'static Self {
        ALL[usize::from(number)]
    }

    pub(super) fn number_of(id: &str) -> Option<u16> {
        static NUMBERS: LazyLock<HashMap<&str, u16>> =
            LazyLock::new(|| ALL.iter().map(|command| command.id).zip(0..).collect());
        NUMBERS.get(id).copied()
    }

    /// Its place among the [`shortcuts::SHORTCUTS`].
    pub(super) fn shortcut(&self) -> Option<u32> {
        shortcuts::SHORTCUTS.iter().position(|(id, _)| *id == self.id).map(|place| place as u32)
    }

    pub(crate) fn takes(&self, count: usize) -> bool {
        match self.parameters.get(count) {
            Some(first_missing) => matches!(first_missing.need, Need::Optional | Need::Many),
            None => {
                count == self.parameters.len()
                    || self.parameters.last().is_some_and(|last| last.need == Need::Many)
            }
        }
    }

    /// The parameters that an editor gives arguments to in a new call.
    pub(crate) fn usual_parameters(&self) -> impl Iterator<Item = &Parameter> {
        self.parameters.iter().take_while(|one| one.need == Need::Required || one.is_usual)
    }

    /// The parameter that the argument at `index` is given for.
    pub(super) fn parameter(&self, index: usize) -> Option<&Parameter> {
        self.parameters.get(index).or(self.parameters.last())
    }

    /// What is wrong with the argument at `index`, if anything.
    #[inline]
    pub(super) fn check(
        &self,
        index: usize,
        value: Value,
        viewer: Viewer<'_>,
    ) -> Result<(), RunProblem> {
        match self.parameter(index) {
            Some(parameter) if !parameter.kind.accepts(value, viewer.heap) => {
                Err(self.refusal(parameter, value, viewer))
            }
            _ => Ok(()),
        }
    }

    #[cold]
    fn refusal(&self, parameter: &Parameter, value: Value, viewer: Viewer<'_>) -> RunProblem {
        let spelt = viewer.heap.spelt_number(value);
        let (words, found) = (Words::of(viewer.code.language), viewer.describe(value));
        if spelt.is_some_and(|number| parameter.kind.accepts(number, viewer.heap)) {
            return RunProblem::TextForNumber { found, convert: words.spell("number").to_owned() };
        }
        let (command, wanted) =
            (words.spell(self.id).to_owned(), parameter.kind.wanted(viewer.code.language));
        let (parameter, wanted) = (Box::new(parameter.name()), Box::new(wanted));
        RunProblem::Argument { command, parameter, wanted, found }
    }

    /// Checks the arguments. A typed text that fits only as a number becomes that number.
    #[inline]
    pub(super) fn prepare(
        &self,
        arguments: &mut [Value],
        viewer: Viewer<'_>,
    ) -> Result<(), RunProblem> {
        for (index, value) in arguments.iter_mut().enumerate() {
            if let Err(refusal) = self.check(index, *value, viewer) {
                *value = viewer.heap.typed_number(*value).ok_or(refusal)?;
                self.check(index, *value, viewer)?;
            }
        }
        Ok(())
    }

    /// The arguments have been through [`Self::prepare`].
    pub(super) fn call(&self, call: &mut Call<'_>) -> Reply {
        (self.run)(call)
    }

    pub(crate) fn help(&self) -> Message {
        Message::new(format!("help-{}", self.id))
    }

    /// How it is written, such as `put ITEM, X, Y`, with what may be left out in square brackets.
    pub(crate) fn usage(&self, language: Language) -> String {
        let mut list = String::new();
        for parameter in self.parameters {
            let optional = matches!(parameter.need, Need::Optional | Need::Many);
            let comma = if list.is_empty() { "" } else { ", " };
            let opening = if !optional {
                ""
            } else if list.is_empty() {
                "["
            } else {
                " ["
            };
            list.extend([opening, comma, &parameter.name().text(language)]);
            list += if parameter.need == Need::Many { "…" } else { "" };
        }
        list += &"]".repeat(list.matches('[').count());
        let word = Words::of(language).spell(self.id);
        match self.gives {
            _ if list.is_empty() => word.to_owned(),
            Gives::Nothing => format!("{word} {list}"),
            Gives::Value | Gives::Optional => format!("{word}({list})"),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::core::locale::Keyword;
    use crate::core::script::heap::Heap;

    #[test]
    fn every_command_has_help_and_names_for_its_parameters() {
        // A message that is missing comes out as its id.
        for command in ALL.iter() {
            assert!(!command.help().text(Language::English).starts_with("help-"), "{command:?}");
            assert!(!command.usage(Language::English).contains("parameter-"), "{command:?}");
        }
        assert!(!crate::core::script::reference(Language::English).contains("topic-"));
    }

    #[test]
    fn a_default_is_of_its_parameters_kind() {
        let mut heap = Heap::default();
        for parameter in ALL.iter().flat_map(|command| command.parameters) {
            let default = match parameter.default {
                Some(Preset::Value(value)) => value,
                Some(Preset::Text(text)) => heap.new_text(text),
                None => continue,
            };
            assert!(parameter.kind.accepts(default, &heap), "{parameter:?}");
        }
    }

    #[test]
    fn the_words_are_exactly_the_keywords_the_constants_and_the_commands() {
        let is_listed =
            |keyword: &&Keyword| !matches!(keyword, Keyword::Seconds | Keyword::Milliseconds);
        let mut meant: Vec<_> = Keyword::ALL.iter().filter(is_listed).map(|one| one.id()).collect();
        let values = CONSTANTS.into_iter().filter(|(word, _)| word.keyword().is_none());
        meant.extend(values.map(|(word, _)| word.id()));
        meant.extend(ALL.iter().map(|command| command.id));
        meant.sort_unstable();
        let words = Words::of(Language::English);
        let listed: BTreeSet<_> = words.all_spellings().filter_map(|word| words.id(word)).collect();
        assert_eq!(meant, Vec::from_iter(listed));
    }
}
