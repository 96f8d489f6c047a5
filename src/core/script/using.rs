//! Reads the files that a program names in its `use` lines. Each has to be a right program by itself.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::code::Code;
use super::compile::File;
use super::report::{Diagnostic, Diagnostics, Severity};
use super::syntax::{self, Lexed, OwnNames, Simple, Statement, Tree};
use super::{LONGEST_SOURCE, Script};
use crate::core::bank::Assets;
use crate::core::locale::{Language, Message};
use crate::core::source::{FileId, Source, Span};

/// Each is compiled again with every file that uses it, so their number counts by the square.
pub(crate) const MOST_USED: usize = 20;

type Loaded = Result<Arc<Script>, Message>;

pub(super) struct Loader<'a> {
    pub(super) assets: &'a Assets,
    /// By their names. One that is still being read has an error, since only a circle leads to it.
    files: BTreeMap<String, Loaded>,
    /// The bytes of them all.
    length: usize,
}

/// What each line of the form of a `use` leads to, by the span of its text.
#[derive(Clone, Default)]
pub(super) struct Used(BTreeMap<Span, Loaded>);

impl<'a> Loader<'a> {
    pub(super) fn new(assets: &'a Assets) -> Self {
        Self { assets, files: BTreeMap::new(), length: 0 }
    }

    pub(super) fn used_by(&mut self, lexed: &Lexed<'_>, language: Language) -> Used {
        let named = lexed.lines.iter().filter_map(|line| syntax::used_file(&line.tokens));
        Used(named.map(|(name, span)| (span, self.load(name, language))).collect())
    }

    fn load(&mut self, name: &str, language: Language) -> Loaded {
        let missing = || Message::new("use-missing").with("name", name);
        let file = self.assets.attachment(name, &[".bal"]).ok_or_else(missing)?;
        if let Some(known) = self.files.get(&file.name) {
            return known.clone();
        }
        let too_much = Message::new("use-too-much")
            .with("limit", MOST_USED)
            .with("megabytes", LONGEST_SOURCE >> 20);
        if self.files.len() == MOST_USED {
            return Err(too_much);
        }
        let id = FileId::used(self.files.len() as u8);
        self.files
            .insert(file.name.clone(), Err(Message::new("use-circle").with("name", &*file.name)));
        let loaded = file.text().and_then(|text| {
            self.length += text.len();
            if self.length > LONGEST_SOURCE {
                return Err(too_much);
            }
            let script = Script::of_file(language, Source::named(id, &file.name, &text), &[], self);
            let sorted = script.diagnostics.sorted();
            match sorted.into_iter().find(|found| found.severity == Severity::Error) {
                Some(error) => Err(placed(error, script.file())),
                None => Ok(Arc::new(script)),
            }
        });
        self.files.insert(file.name.clone(), loaded.clone());
        loaded
    }
}

fn placed(error: &Diagnostic, source: &Source) -> Message {
    error.message.clone().on_line(error.line_in(source)).in_file(&source.name)
}

impl Used {
    pub(super) fn helper_names(&self) -> OwnNames {
        let mut names = OwnNames::default();
        self.0.values().flatten().for_each(|script| names.borrow_helpers(&script.tree.own));
        names
    }

    /// The files that the `use` lines of a tree lead to, each after those that it uses itself.
    pub(super) fn scripts(&self, tree: &Tree, diagnostics: &mut Diagnostics) -> Vec<Arc<Script>> {
        let mut all = Vec::<Arc<Script>>::new();
        for statement in &tree.statements {
            let Statement::Simple(_, Simple::Use(name)) = statement else { continue };
            let is_known =
                |all: &[Arc<Script>], script| all.iter().any(|own| Arc::ptr_eq(own, script));
            match self.0.get(&name.span) {
                Some(Ok(script)) if !is_known(&all, script) => {
                    let files = script.code.files.iter().map(|file| file.id());
                    let new = files.filter(|id| all.iter().all(|own| own.file().id() != *id));
                    let new = Vec::from_iter(new.filter_map(|id| script.used.find(id)));
                    all.extend(new.into_iter().chain([Arc::clone(script)]));
                }
                Some(Err(problem)) => diagnostics.error(name.span, problem.clone()),
                _ => {}
            }
        }
        all
    }

    /// One of the files that it leads to, directly or not.
    fn find(&self, id: FileId) -> Option<Arc<Script>> {
        let (_, script) = self.leading_to(id)?;
        if script.file().id() == id { Some(Arc::clone(script)) } else { script.used.find(id) }
    }

    fn leading_to(&self, id: FileId) -> Option<(Span, &Arc<Script>)> {
        let mut loaded = self.0.iter().filter_map(|(span, it)| Some((*span, it.as_ref().ok()?)));
        loaded.find(|(_, script)| script.code.files.iter().any(|file| file.id() == id))
    }

    pub(super) fn file<'a>(&self, tree: &'a Tree, source: &'a Arc<Source>) -> File<'a> {
        let scripts = self.scripts(tree, &mut Diagnostics::default());
        File { tree, source, sees: scripts.iter().map(|script| script.file().id()).collect() }
    }

    /// Moves what the compiler has found in a used file to the line that uses it.
    pub(super) fn adopt_errors(&self, code: &Code, diagnostics: &mut Diagnostics) {
        diagnostics.drop_warnings_outside(code.source.id());
        for error in diagnostics.take_errors() {
            match self.leading_to(error.file) {
                Some((span, _)) => diagnostics.error(span, placed(&error, code.file(error.file))),
                None => diagnostics.add(error),
            }
        }
    }
}
