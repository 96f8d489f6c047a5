//! The script language: its syntax tree, compiler, machine and commands.

pub(crate) mod assist;
mod call;
mod caret;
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
mod pages;
mod problem;
mod quick;
mod real;
mod reference;
mod remembering;
mod renaming;
mod report;
mod show;
mod slips;
pub(crate) mod structure;
mod syntax;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod translate;
mod tuned;
mod using;
mod value;
mod vm;
mod wait;

pub(crate) use caret::Caret;
pub(crate) use facts::FEATURES;
pub(crate) use highlight::{Role, highlight};
pub(crate) use named::{Named, written_texts};
pub(crate) use real::real_text;
pub(crate) use reference::reference;
pub(crate) use renaming::{item_names_in, with_items_renamed, with_scene_renamed};
pub(crate) use report::{Diagnostic, Diagnostics, Severity};
pub(crate) use translate::Glossary;
pub(crate) use using::MOST_USED;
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
use using::{Loader, Used};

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
    used: Used,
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
        let source = Source::new(FileId::MAIN, source);
        Self::of_file(preferred, source, settings, &mut Loader::new(assets))
    }

    /// Reads a program only to learn what its words mean, without explaining its errors.
    fn skimmed(source: &str, assets: &Assets) -> Self {
        let source = Source::new(FileId::MAIN, source);
        Self::likeliest(Language::English, source, &[], &mut Loader::new(assets))
    }

    fn of_file(
        preferred: Language,
        source: Source,
        settings: &Settings,
        loader: &mut Loader<'_>,
    ) -> Self {
        let mut script = Self::likeliest(preferred, source, settings, loader);
        let source = Arc::clone(script.file());
        if fits(&source) {
            script.find_divisions();
            if script.diagnostics.error_count() > 0 {
                script.name_slips(&syntax::lex_file(source.id(), &source), loader);
            }
        }
        script
    }

    /// Reads a program in the language that it has the fewest errors in.
    fn likeliest(
        preferred: Language,
        source: Source,
        settings: &Settings,
        loader: &mut Loader<'_>,
    ) -> Self {
        let (file, mut diagnostics) = (source.id(), Diagnostics::default());
        let fits = fits(&source);
        if !fits {
            diagnostics.error(
                Span::new(file, 0..0),
                SyntaxProblem::TooLong { megabytes: LONGEST_SOURCE >> 20, lines: MOST_LINES },
            );
        }
        let source = Arc::new(source);
        let lex = || syntax::lex_file(file, if fits { &source } else { "" });
        let lexed = lex();
        // Czech and Slovak share most words, so the one in which the program is right decides.
        let languages = syntax::likely_languages(&lexed, preferred);
        let used = loader.used_by(&lexed, languages[0]);
        let mut lexed = Some(lexed);
        let mut read = |language| {
            let (lexed, given) = (lexed.take().unwrap_or_else(lex), (loader.assets, settings));
            Self::read(lexed, (&source, used.clone()), language, given, diagnostics.clone())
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
        (source, used): (&Arc<Source>, Used),
        language: Language,
        given: (&Assets, &Settings),
        mut diagnostics: Diagnostics,
    ) -> Self {
        let tree = syntax::parse(&lexed, language, used.helper_names(), &mut diagnostics);
        // The tokens take about as much room as the code will.
        drop(lexed);
        let scripts = used.scripts(&tree, &mut diagnostics);
        let files = scripts.iter().map(|script| script.used.file(&script.tree, script.file()));
        let files = Vec::from_iter(files.chain([used.file(&tree, source)]));
        let compile::Compiled { code, uses, wrong_settings } =
            compile::compile(&files, given, &mut diagnostics);
        used.adopt_errors(&code, &mut diagnostics);
        Self { tree, code: Arc::new(code), uses, used, diagnostics, wrong_settings }
    }

    pub(crate) fn source(&self) -> &str {
        &self.code.source
    }

    /// The same text, with its id and its lines.
    pub(crate) fn file(&self) -> &Arc<Source> {
        &self.code.source
    }

    /// The files that it uses, directly or not.
    pub(crate) fn used_scripts(&self) -> Vec<Arc<Self>> {
        self.used.scripts(&self.tree, &mut Diagnostics::default())
    }

    pub(crate) fn language(&self) -> Language {
        self.tree.language
    }

    /// The program before its first frame, if it has no errors.
    pub(crate) fn start(&self) -> Option<Box<dyn Machine>> {
        (self.diagnostics.error_count() == 0)
            .then(|| Box::new(vm::Vm::new(Arc::clone(&self.code))) as _)
    }

    /// The same with no shortcuts, which has to run exactly alike.
    #[cfg(any(test, feature = "fuzzing"))]
    pub(crate) fn start_untuned(&self) -> Box<dyn Machine> {
        Box::new(vm::Vm::untuned(Arc::clone(&self.code)))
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
