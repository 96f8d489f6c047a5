//! The script language: its syntax tree, compiler, machine and commands.

pub(crate) mod assist;
mod call;
mod code;
mod commands;
mod comparing;
mod compile;
mod facts;
mod heap;
mod highlight;
mod mending;
mod named;
mod operators;
mod problem;
mod real;
mod reference;
#[allow(dead_code)]
mod renaming;
mod report;
mod show;
mod slips;
pub(crate) mod structure;
mod syntax;
#[cfg(test)]
mod tests;
mod text;
mod translate;
mod value;
mod vm;
mod wait;

pub(crate) use facts::FEATURES;
pub(crate) use highlight::{Role, highlight};
pub(crate) use named::{Named, written_texts};
pub(crate) use real::real_text;
pub(crate) use reference::reference;
#[allow(unused_imports)]
pub(crate) use renaming::{item_names_in, with_items_renamed, with_scene_renamed};
pub(crate) use report::{Diagnostic, Diagnostics, Severity};
pub(crate) use translate::Glossary;
pub(crate) use vm::{CheckScript, PlayerScript, ScriptPlayer};

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::core::bank::Assets;
use crate::core::locale::{Language, Message};
use crate::core::run::Machine;
use crate::core::source::{FileId, Source, Span};
use code::Code;
use compile::Use;
use syntax::{Lexed, SyntaxProblem, Tree};

/// The longest program, in bytes of UTF-8: some 100,000 lines.
pub(crate) const LONGEST_SOURCE: usize = 4 << 20;

const _: () = assert!(LONGEST_SOURCE <= Span::FARTHEST);

/// Each line takes room in the tree, however short it is.
const MOST_LINES: usize = 500_000;

/// Constants' names with the values that `--set` gives them.
pub(crate) type Settings = [(String, String)];

/// A program that has been read and checked. It exists for wrong programs too.
pub(crate) struct Script {
    tree: Tree,
    code: Arc<Code>,
    uses: BTreeMap<Span, Use>,
    pub(crate) diagnostics: Diagnostics,
    pub(crate) wrong_settings: Vec<Message>,
}

impl Script {
    pub(crate) fn new(source: &str, assets: &Assets, settings: &Settings) -> Self {
        Self::preferring(Language::English, source, assets, settings)
    }

    /// Reads a program in `preferred` if its words fit that language as well as any other.
    pub(crate) fn preferring(
        preferred: Language,
        source: &str,
        assets: &Assets,
        settings: &Settings,
    ) -> Self {
        let mut script = Self::likeliest(preferred, source, assets, settings);
        if fits(source) {
            script.find_divisions();
            if script.diagnostics.error_count() > 0 {
                script.name_slips(&syntax::lex_file(script.file().id(), source), assets);
            }
        }
        script
    }

    /// Reads a program in the language that it has the fewest errors in.
    fn likeliest(preferred: Language, source: &str, assets: &Assets, settings: &Settings) -> Self {
        let (file, mut diagnostics) = (FileId::MAIN, Diagnostics::default());
        let fits = fits(source);
        if !fits {
            diagnostics.error(
                Span::new(file, 0..0),
                SyntaxProblem::TooLong { megabytes: LONGEST_SOURCE >> 20, lines: MOST_LINES },
            );
        }
        let shared = Arc::new(Source::new(file, source));
        let lex = || syntax::lex_file(file, if fits { source } else { "" });
        let lexed = lex();
        // Czech and Slovak share most words, so the one in which the program is right decides.
        let languages = syntax::likely_languages(&lexed, preferred);
        let mut lexed = Some(lexed);
        let mut read = |language| {
            let lexed = lexed.take().unwrap_or_else(lex);
            Self::read(lexed, &shared, language, (assets, settings), diagnostics.clone())
        };
        languages[1..].iter().fold(read(languages[0]), |best, language| match best.misfits() {
            0 => best,
            errors => {
                Some(read(*language)).filter(|other| other.misfits() < errors).unwrap_or(best)
            }
        })
    }

    /// The errors that speak against its language. A name that hides one of its words speaks for it.
    fn misfits(&self) -> usize {
        let hides = |error: &&Diagnostic| error.is("check-hides") || error.is("check-calls-itself");
        self.diagnostics.error_count() - self.diagnostics.sorted().into_iter().filter(hides).count()
    }

    fn read(
        lexed: Lexed<'_>,
        source: &Arc<Source>,
        language: Language,
        given: (&Assets, &Settings),
        mut diagnostics: Diagnostics,
    ) -> Self {
        let tree = syntax::parse(&lexed, language, &mut diagnostics);
        // The tokens take about as much room as the code will.
        drop(lexed);
        let compile::Compiled { code, uses, wrong_settings } =
            compile::compile(&tree, source, given, &mut diagnostics);
        Self { tree, code: Arc::new(code), uses, diagnostics, wrong_settings }
    }

    pub(crate) fn source(&self) -> &str {
        &self.code.source
    }

    /// The same text, with its id and its lines.
    pub(crate) fn file(&self) -> &Arc<Source> {
        &self.code.source
    }

    pub(crate) fn language(&self) -> Language {
        self.tree.language
    }

    /// The program before its first frame, if it has no errors.
    pub(crate) fn start(&self) -> Option<Box<dyn Machine>> {
        (self.diagnostics.error_count() == 0)
            .then(|| Box::new(vm::Vm::new(Arc::clone(&self.code))) as _)
    }

    /// The program tidily indented and spaced.
    pub(crate) fn formatted(&self) -> String {
        self.tree.format()
    }
}

/// It keeps no index of the lines, which is what too many of them would make large.
fn fits(source: &str) -> bool {
    source.len() <= LONGEST_SOURCE && source.lines().count() <= MOST_LINES
}
