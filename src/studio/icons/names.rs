//! The names that a program defines, for offering them without typing.

use std::collections::BTreeSet;
use std::ops::Range;

use crate::core::locale::{Keyword, Word, Words};
use crate::core::script::structure::{
    Block, Expr, ExprKind, Header, Name, Simple, Statement, Tree, deeper,
};

#[derive(Default)]
pub(super) struct Names {
    variables: Vec<Variable>,
    pub(super) helpers: Vec<Routine>,
    pub(super) methods: Vec<Routine>,
    /// Each with the parameters of its `init`.
    pub(super) types: Vec<Routine>,
    pub(super) fields: Vec<String>,
}

pub(super) struct Variable {
    pub(super) name: String,
    folded: String,
    /// The command or construct that gives it its first value, if that is all it takes.
    pub(super) source: Option<Word>,
    /// The bytes of the helper that it is in.
    scope: Range<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Routine {
    pub(super) name: String,
    pub(super) folded: String,
    pub(super) parameters: Vec<String>,
}

/// The source of a variable whose first value is a number or a text.
pub(super) const LITERAL: Word = Word::Id("literal");

const EVERYWHERE: Range<usize> = 0..usize::MAX;

struct Gatherer {
    names: Names,
    words: &'static Words,
    /// Each variable's folded name, with the start of its scope.
    seen: BTreeSet<(String, usize)>,
}

impl Names {
    pub(super) fn of(tree: &Tree) -> Self {
        let (names, seen) = Default::default();
        let mut gatherer = Gatherer { names, words: Words::of(tree.language), seen };
        gatherer.statements(&tree.statements, &EVERYWHERE, false);
        gatherer.names
    }

    /// Adds the helpers, objects and constants of a used file.
    pub(super) fn borrow(&mut self, used: Self) {
        self.variables.extend(
            used.variables.into_iter().filter(|it| it.source == Some(Keyword::Const.into())),
        );
        self.helpers.extend(used.helpers);
        self.methods.extend(used.methods);
        self.types.extend(used.types);
        self.fields.extend(used.fields);
    }

    /// The variables that can be used at a byte, each once.
    pub(super) fn variables_at(&self, byte: usize) -> impl Iterator<Item = &Variable> {
        let mut seen = BTreeSet::new();
        let usable = self.variables.iter().filter(move |variable| variable.scope.contains(&byte));
        usable.filter(move |variable| seen.insert(&variable.folded))
    }

    pub(super) fn is_global(&self, folded: &str) -> bool {
        self.variables
            .iter()
            .any(|variable| variable.folded == folded && variable.scope == EVERYWHERE)
    }

    pub(super) fn source_of(&self, folded: &str) -> Option<Word> {
        let variable = self.variables.iter().find(|variable| variable.folded == folded);
        variable?.source
    }
}

impl Routine {
    fn new(name: &Name, parameters: &[Name]) -> Self {
        let parameters = parameters.iter().map(|parameter| parameter.text.clone()).collect();
        Self { name: name.text.clone(), folded: name.folded.clone(), parameters }
    }
}

impl Gatherer {
    fn statements(&mut self, statements: &[Statement], scope: &Range<usize>, in_object: bool) {
        for statement in statements {
            match statement {
                Statement::Block(block) => deeper(|| self.block(block, scope, in_object)),
                Statement::Simple(_, Simple::Assign { target, operator: None, value }) => {
                    match target.as_name() {
                        Some(field) if in_object && self.names.fields.contains(&field.text) => {}
                        Some(field) if in_object => self.names.fields.push(field.text.clone()),
                        Some(name) => self.variable(name, self.source(value), scope),
                        None => {}
                    }
                }
                Statement::Simple(_, Simple::Local(name, value)) => {
                    self.variable(name, value.as_ref().and_then(|value| self.source(value)), scope)
                }
                Statement::Simple(_, Simple::Global(name, _)) => {
                    self.variable(name, None, &EVERYWHERE)
                }
                Statement::Simple(_, Simple::Const(name, _)) => {
                    self.variable(name, Some(Keyword::Const.into()), scope)
                }
                Statement::Simple(..) => {}
            }
        }
    }

    fn block(&mut self, block: &Block, scope: &Range<usize>, in_object: bool) {
        for part in &block.parts {
            let mut scope = scope.clone();
            match &part.header {
                Header::Count { counter, .. } | Header::Each { counter, .. } => {
                    self.variable(counter, Some(Keyword::For.into()), &scope)
                }
                Header::Helper { name, parameters } => {
                    let end = block.end.as_ref().map_or(usize::MAX, |end| end.span.end());
                    scope = part.line.span.start() + 1..end;
                    parameters.iter().for_each(|parameter| self.variable(parameter, None, &scope));
                    let routine = Routine::new(name, parameters);
                    match self.names.types.last_mut().filter(|_| in_object) {
                        Some(owner) if name.folded == "init" => {
                            owner.parameters = routine.parameters
                        }
                        Some(_) => self.names.methods.push(routine),
                        None => self.names.helpers.push(routine),
                    }
                }
                Header::Object(name) => self.names.types.push(Routine::new(name, &[])),
                _ => {}
            }
            self.statements(&part.body, &scope, matches!(part.header, Header::Object(_)));
        }
    }

    fn source(&self, value: &Expr) -> Option<Word> {
        match &value.kind {
            ExprKind::List(_) => Some(Word::Id("list")),
            ExprKind::New(..) => Some(Keyword::New.into()),
            ExprKind::Literal(..) => Some(LITERAL),
            ExprKind::Name(name, _) => self.words.word(&name.folded),
            _ => None,
        }
    }

    fn variable(&mut self, name: &Name, source: Option<Word>, scope: &Range<usize>) {
        if self.seen.insert((name.folded.clone(), scope.start)) {
            let (name, folded, scope) = (name.text.clone(), name.folded.clone(), scope.clone());
            self.names.variables.push(Variable { name, folded, source, scope });
        }
    }
}
