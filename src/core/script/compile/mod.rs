//! Turns a syntax tree into code, and finds whatever can be found before the program runs.

mod blocks;
mod calls;
mod comparisons;
mod constants;
mod declarations;
mod emit;
mod expressions;
mod habits;
mod hiding;
mod kinds;
mod mentions;
mod names;
mod numbers;
mod problem;
mod results;
mod sharing;
mod spellings;
mod statements;
mod tasks;
mod unknown;
mod used;
mod variables;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::code::{Code, Helper, Op};
use super::mending::Mender;
use super::report::Diagnostics;
use super::show::Viewer;
use super::syntax::{Name, Part, Statement, Tree};
use super::value::Value;
use crate::core::bank::{Assets, ItemId};
use crate::core::locale::{Keyword, Message, Word, Words};
use crate::core::source::{FileId, Source, Span};
use declarations::{MemberUse, Variables};
use emit::Scope;
use kinds::Flows;
use mentions::Mentions;
pub(super) use used::CHANGING_WORDS;

/// A built-in meaning that a name was taken in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Use {
    Word(Word),
    Item(ItemId),
}

pub(super) struct Compiled {
    /// It can run only if there were no errors.
    pub(super) code: Code,
    pub(super) uses: BTreeMap<Span, Use>,
    pub(super) wrong_settings: Vec<Message>,
}

/// One of a program's files.
pub(super) struct File<'a> {
    pub(super) tree: &'a Tree,
    pub(super) source: &'a Arc<Source>,
    /// Those that it uses, directly or not.
    pub(super) sees: Vec<FileId>,
}

/// A folded name in a file.
type Key<'a> = (FileId, &'a str);

#[derive(Clone, Copy)]
enum Sort<'a> {
    Top,
    /// A helper, a method, or the first values of an object's fields.
    Named(&'a Name),
    When(&'a Part),
    /// The top level of a used file, of which only what its helpers need is run.
    Used,
}

struct Routine<'a> {
    sort: Sort<'a>,
    /// Its place among the compiler's files.
    file: usize,
    /// Without `self`.
    parameters: usize,
    body: &'a [Statement],
    class: Option<u32>,
    sets_fields: bool,
    /// It has a `return` with a value.
    returns: bool,
    variables: Variables<'a>,
    mentions: Mentions<'a>,
    /// It has been looked at for a last line that calls it and drops the value.
    has_checked_end: bool,
    /// The routines that it may call.
    callees: BTreeSet<usize>,
    /// The folded names that it has after a dot.
    members: BTreeSet<&'a str>,
}

impl<'a> Routine<'a> {
    fn name(&self) -> Option<&'a Name> {
        if let Sort::Named(name) = self.sort { Some(name) } else { None }
    }
}

struct Compiler<'a> {
    /// The used ones first, each after those that it uses.
    files: &'a [File<'a>],
    /// The one that is being read, whose words these are.
    file: usize,
    words: &'static Words,
    assets: &'a Assets,
    settings: &'a [(String, String)],

    has_syntax_errors: bool,
    /// In the order of [`Code::helpers`].
    routines: Vec<Routine<'a>>,
    helpers: BTreeMap<Key<'a>, u32>,
    /// Each type's number, and the routine that sets its fields.
    classes: BTreeMap<Key<'a>, (u32, u32)>,
    members: BTreeMap<&'a str, MemberUse>,
    /// With the value, if it is known before the run.
    constants: BTreeMap<Key<'a>, Option<Value>>,
    texts: BTreeMap<String, Value>,
    flows: Flows,
    /// The messages that are sent, and those that are waited for, as far as they are written out.
    messages: [BTreeMap<String, Span>; 2],
    /// The last expression whose value was not known, and the part of it that was the cause.
    unknown_chain: [Span; 2],
    scope: Scope,
    code: Code,
    uses: BTreeMap<Span, Use>,
    diagnostics: &'a mut Diagnostics,
    wrong_settings: Vec<Message>,
}

/// The last of the files is the program.
pub(super) fn compile(
    files: &[File<'_>],
    (assets, settings): (&Assets, &[(String, String)]),
    diagnostics: &mut Diagnostics,
) -> Compiled {
    let file = files.len() - 1;
    let File { tree, source, .. } = files[file];
    let mut compiler = Compiler {
        files,
        file,
        messages: Default::default(),
        words: Words::of(tree.language),
        assets,
        settings,

        has_syntax_errors: diagnostics.error_count() > 0,
        routines: Vec::new(),
        helpers: BTreeMap::new(),
        classes: BTreeMap::new(),
        members: BTreeMap::new(),
        constants: BTreeMap::new(),
        texts: BTreeMap::new(),
        flows: Flows::default(),
        unknown_chain: Default::default(),
        scope: Scope::default(),
        code: Code::new(tree.language, Arc::clone(source)),
        uses: BTreeMap::new(),
        diagnostics,
        wrong_settings: Vec::new(),
    };
    compiler.declare();
    compiler.check_settings();
    // A line that could not be read may do anything with any name.
    if !compiler.has_syntax_errors {
        compiler.find_kinds();
        compiler.check_variables();
    }
    (0..compiler.routines.len()).for_each(|number| compiler.compile_routine(number));
    compiler.enter(0);
    compiler.check_messages();
    let Compiler { mut code, mut uses, wrong_settings, .. } = compiler;
    uses.retain(|span, _| span.file() == source.id());
    code.files = files.iter().map(|file| Arc::clone(file.source)).collect();
    code.heap.pin();
    Compiled { code, uses, wrong_settings }
}

impl<'a> Compiler<'a> {
    fn enter(&mut self, routine: usize) {
        self.scope.routine = routine;
        self.open(self.routines[routine].file);
    }

    fn open(&mut self, file: usize) {
        if std::mem::replace(&mut self.file, file) != file {
            let File { tree, source, .. } = self.files[file];
            (self.words, self.code.language) = (Words::of(tree.language), tree.language);
            self.code.source = Arc::clone(source);
        }
    }

    fn is_own(&self, folded: &str) -> bool {
        self.files[self.file].tree.own.contains(folded)
    }

    fn compile_routine(&mut self, number: usize) {
        self.enter(number);
        let routine = &self.routines[number];
        let (sort, name, body, sets_fields) =
            (routine.sort, routine.name(), routine.body, routine.sets_fields);
        let own = routine
            .variables
            .names
            .iter()
            .filter(|_| !sets_fields)
            .map(|name| self.shown_name(name));
        let variables: Vec<_> =
            routine.class.map(|_| self.word(Keyword::SelfValue)).into_iter().chain(own).collect();
        let parameters = routine.parameters as u32 + u32::from(routine.class.is_some());
        let top = Span::new(self.code.source.id(), 0..0);
        let (entry, span) = (self.here(), name.map_or(top, |name| name.span));
        self.scope = Scope::new(number, parameters, routine.variables.end());
        match sort {
            Sort::Top => {
                self.prepare_used_files();
                self.statements(body);
                self.emit(span, Op::End);
            }
            Sort::When(part) => self.when(part),
            Sort::Used => self.used_file(body),
            Sort::Named(_) if sets_fields => self.field_values(body),
            Sort::Named(_) => self.statements(body),
        }
        if matches!(sort, Sort::Named(_) | Sort::Used) {
            self.emit_return(span, sets_fields.then_some(0));
        }
        // Both ends of a call pay, since deep recursion does half its work on the way back.
        for op in &mut self.code.ops[entry as usize..] {
            if let Op::Return { cost, .. } = op {
                *cost = self.scope.cost();
            }
        }
        let (name, registers, cost) = (
            name.map_or_else(|| self.code.source.name.clone(), |name| name.text.clone()),
            self.scope.registers,
            1 + self.scope.cost(),
        );
        self.code.helpers.push(Helper { name, entry, parameters, variables, registers, cost });
    }

    fn routine(&self) -> &Routine<'a> {
        &self.routines[self.scope.routine]
    }

    fn is_top_level(&self) -> bool {
        self.scope.routine == 0
    }

    fn viewer(&self) -> Viewer<'_> {
        Viewer { code: &self.code, heap: &self.code.heap }
    }

    fn mender(&self) -> Mender<'_> {
        self.code.mender()
    }

    /// A word as the program's language spells it.
    fn word(&self, word: impl Into<Word>) -> String {
        self.words.spell(word.into().id()).to_owned()
    }
}
