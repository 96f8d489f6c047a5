//! What a view of a program other than its text needs to know: the tree and the commands.

pub(crate) use super::commands::{Command, Example, Gives, Kind, Need, Parameter, TOPICS};
pub(crate) use super::compile::Use;
pub(crate) use super::syntax::{
    Block, Expr, ExprKind, Header, Level, Line, Literal, Name, Operator, Simple, Statement, Tree,
    Trigger, deeper,
};

use super::code::Code;
use super::{Diagnostics, LONGEST_SOURCE, Script, commands, syntax};
use crate::core::locale::{Language, Word};
use crate::core::source::{FileId, Source};

impl Script {
    pub(crate) fn syntax_tree(&self) -> &Tree {
        &self.tree
    }

    /// Some whole statements of this program as they are now, parsed with its names and not compiled.
    /// `None` if they have a syntax error.
    pub(crate) fn excerpt(&self, text: &str) -> Option<Self> {
        let (source, mut diagnostics) = (Source::new(FileId::MAIN, text), Diagnostics::default());
        let lexed = (text.len() <= LONGEST_SOURCE).then(|| syntax::lex(text))?;
        let tree = syntax::parse(&lexed, self.language(), self.tree.own.clone(), &mut diagnostics);
        let code = Code::new(self.language(), source.into()).into();
        let (uses, used, wrong_settings) = Default::default();
        (diagnostics.error_count() == 0).then_some(Self {
            tree,
            code,
            uses,
            used,
            diagnostics,
            wrong_settings,
        })
    }

    /// The built-in word or item that a name was taken for.
    pub(crate) fn built_in_meaning(&self, name: &Name) -> Option<Use> {
        self.uses.get(&name.span).copied()
    }
}

impl Command {
    pub(crate) fn with_id(id: &str) -> Option<&'static Self> {
        Self::number_of(id).map(Self::numbered)
    }
}

/// The built-in names that stand for one value.
pub(crate) fn named_values() -> impl Iterator<Item = Word> {
    commands::CONSTANTS.into_iter().map(|(word, _)| word)
}

/// The tree of a text in a given language, and how many syntax errors it has. `None` if it is too
/// long for a program.
pub(crate) fn parse(text: &str, language: Language) -> Option<(Tree, usize)> {
    let mut diagnostics = Diagnostics::default();
    let lexed = (text.len() <= LONGEST_SOURCE).then(|| syntax::lex(text))?;
    Some((
        syntax::parse(&lexed, language, Default::default(), &mut diagnostics),
        diagnostics.error_count(),
    ))
}
