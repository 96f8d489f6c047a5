//! Turns a syntax tree into code, and finds whatever can be found before the program runs.

mod blocks;
mod calls;
mod comparisons;
mod constants;
mod declarations;
mod emit;
mod expressions;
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
mod unknown;
mod variables;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::code::{Code, Helper, Op};
use super::mending::Mender;
use super::report::Diagnostics;
use super::show::Viewer;
use super::syntax::{Name, Statement, Tree};
use super::value::Value;
use crate::core::bank::{Assets, ItemId};
use crate::core::locale::{Keyword, Message, Word, Words};
use crate::core::source::{Source, Span};
use declarations::{MemberUse, Variables};
use emit::Scope;
use kinds::Flows;
use mentions::Mentions;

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

/// The top level, a helper, a method, or the first values of an object's fields.
struct Routine<'a> {
    name: Option<&'a Name>,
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

/// The maps are by folded name.
struct Compiler<'a> {
    words: &'static Words,
    assets: &'a Assets,
    settings: &'a [(String, String)],
    own: &'a BTreeSet<String>,
    has_syntax_errors: bool,
    /// In the order of [`Code::helpers`].
    routines: Vec<Routine<'a>>,
    helpers: BTreeMap<&'a str, u32>,
    /// Each type's number, and the routine that sets its fields.
    classes: BTreeMap<&'a str, (u32, u32)>,
    members: BTreeMap<&'a str, MemberUse>,
    /// With the value, if it is known before the run.
    constants: BTreeMap<&'a str, Option<Value>>,
    texts: BTreeMap<String, Value>,
    flows: Flows,
    /// The last expression whose value was not known, and the part of it that was the cause.
    unknown_chain: [Span; 2],
    scope: Scope,
    code: Code,
    uses: BTreeMap<Span, Use>,
    diagnostics: &'a mut Diagnostics,
    wrong_settings: Vec<Message>,
}

pub(super) fn compile(
    tree: &Tree,
    source: &Arc<Source>,
    (assets, settings): (&Assets, &[(String, String)]),
    diagnostics: &mut Diagnostics,
) -> Compiled {
    let mut compiler = Compiler {
        words: Words::of(tree.language),
        assets,
        settings,
        own: &tree.own,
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
    compiler.declare(&tree.statements);
    compiler.check_settings();
    // A line that could not be read may do anything with any name.
    if !compiler.has_syntax_errors {
        compiler.find_kinds();
        compiler.check_variables();
    }
    (0..compiler.routines.len()).for_each(|number| compiler.compile_routine(number));
    let Compiler { mut code, uses, wrong_settings, .. } = compiler;
    code.heap.pin();
    Compiled { code, uses, wrong_settings }
}

impl<'a> Compiler<'a> {
    fn compile_routine(&mut self, number: usize) {
        let routine = &self.routines[number];
        let (name, body, sets_fields) = (routine.name, routine.body, routine.sets_fields);
        let own =
            routine.variables.names.iter().filter(|_| !sets_fields).map(|name| name.text.clone());
        let variables: Vec<_> =
            routine.class.map(|_| self.word(Keyword::SelfValue)).into_iter().chain(own).collect();
        let parameters = routine.parameters as u32 + u32::from(routine.class.is_some());
        let top = Span::new(self.code.source.id(), 0..0);
        let (entry, span) = (self.here(), name.map_or(top, |name| name.span));
        self.scope = Scope::new(number, parameters, routine.variables.end());
        if sets_fields {
            self.field_values(body);
        } else {
            self.statements(body);
        }
        match name {
            Some(_) => self.emit_return(span, sets_fields.then_some(0)),
            None => _ = self.emit(span, Op::End),
        }
        // Both ends of a call pay, since deep recursion does half its work on the way back.
        for op in &mut self.code.ops[entry as usize..] {
            if let Op::Return { cost, .. } = op {
                *cost = self.scope.cost();
            }
        }
        let (name, registers, cost) = (
            name.map_or_else(String::new, |name| name.text.clone()),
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
