//! Gathers the variables, helpers and objects of a program, so that they may be used before the
//! lines that define them.

use std::collections::{BTreeMap, BTreeSet};

use super::mentions::{Mention, Mentions, mentions, mentions_in};
use super::problem::CheckProblem;
use super::{Compiler, Key, Routine, Sort};
use crate::core::locale::Keyword;
use crate::core::script::code::{Class, Member, Register};
use crate::core::script::syntax::{
    Header, Name, Node, Part, Simple, Statement, SyntaxProblem, walk,
};

/// The variables of the top level or of one helper; a variable's register is its place here.
#[derive(Clone, Default)]
pub(super) struct Variables<'a> {
    pub(super) names: Vec<&'a Name>,
    pub(super) registers: BTreeMap<Key<'a>, Register>,
    /// The registers before the first variable: a method's `self`.
    first: Register,
}

/// How a member's name is used across all the objects.
pub(super) struct MemberUse {
    pub(super) number: u32,
    pub(super) is_field: bool,
    /// The routines of the methods that have this name; one of those that are called alike.
    pub(super) methods: Vec<u32>,
}

/// The name of the method that `new` calls, in every language.
pub(super) const INIT: &str = "init";

impl<'a> Variables<'a> {
    /// Adds a variable, and says whether it is new.
    fn add(&mut self, name: &'a Name) -> bool {
        let is_new = self.register(name).is_none();
        if is_new {
            self.registers.insert(name.key(), self.end());
            self.names.push(name);
        }
        is_new
    }

    pub(super) fn register(&self, name: &Name) -> Option<Register> {
        self.registers.get(&name.key()).copied()
    }

    /// Where a variable is first named as one.
    pub(super) fn declaration(&self, name: &Name) -> Option<&'a Name> {
        Some(self.names[(self.register(name)? - self.first) as usize])
    }

    /// The first register after the variables.
    pub(super) fn end(&self) -> Register {
        self.first + self.names.len() as Register
    }
}

pub(super) fn definitions(statements: &[Statement]) -> impl Iterator<Item = &Part> {
    statements.iter().filter_map(|statement| match statement {
        Statement::Block(block) => block.parts.first(),
        Statement::Simple(..) => None,
    })
}

impl<'a> Compiler<'a> {
    pub(super) fn declare(&mut self) {
        self.add_routine(Sort::Top, &[], &self.files[self.file].tree.statements, None);
        for file in 0..self.files.len() {
            self.open(file);
            self.declare_file(&self.files[file].tree.statements);
        }
        self.enter(0);
    }

    fn declare_file(&mut self, statements: &'a [Statement]) {
        let is_used = self.file + 1 < self.files.len();
        self.declare_globals(statements);
        self.import(statements);
        // Constants are read as the file's top level sees them.
        self.scope.routine =
            if is_used { self.add_routine(Sort::Used, &[], statements, None) as usize } else { 0 };
        for part in definitions(statements) {
            match &part.header {
                Header::Helper { name, parameters } => {
                    self.declare_helper(name, parameters, &part.body)
                }
                Header::Object(name) => self.declare_object(name, &part.body),
                header if header.keyword() == Keyword::When && !is_used => {
                    self.add_routine(Sort::When(part), &[], &part.body, None);
                }
                _ => {}
            }
        }
        for statement in statements {
            if let Statement::Simple(_, Simple::Const(name, value)) = statement {
                self.declare_constant(name, value);
            }
        }
    }

    /// Makes a global of each name that the top level or a `when` assigns, or that anything declares
    /// as one. The counters and the `local` names of a `when` stay its own.
    fn declare_globals(&mut self, statements: &'a [Statement]) {
        let globals = &mut self.routines[0].variables;
        for (name, mention) in mentions(statements) {
            if matches!(mention, Mention::Declared | Mention::Shared | Mention::Assigned(_)) {
                globals.add(name);
            }
        }
        for part in definitions(statements).filter(|part| part.header.keyword() == Keyword::When) {
            let all = mentions(&part.body);
            let declared = all.iter().filter(|(_, mention)| matches!(mention, Mention::Declared));
            let own = BTreeSet::from_iter(declared.map(|(name, _)| name.key()));
            for (name, mention) in &all {
                if matches!(mention, Mention::Assigned(_)) && !own.contains(&name.key()) {
                    globals.add(name);
                }
            }
        }
        let methods = definitions(statements).flat_map(|part| definitions(&part.body));
        for part in
            definitions(statements).chain(methods).filter(|part| part.header.is_definition())
        {
            walk(&part.body, &mut |node| {
                if let Node::Simple(Simple::Global(name, _)) = node {
                    globals.add(name);
                }
            });
        }
    }

    fn declare_helper(&mut self, name: &'a Name, parameters: &'a [Name], body: &'a [Statement]) {
        let routine = self.add_routine(Sort::Named(name), parameters, body, None);
        if self.words.keyword(&name.folded).is_some_and(Keyword::is_reserved) {
            self.diagnostics
                .error(name.span, SyntaxProblem::KeywordAsHelper { name: name.text.clone() });
        }
        let variable = self.globals().declaration(name);
        if self.helpers.insert(name.key(), routine).is_some() || variable.is_some() {
            self.twice(variable.filter(|variable| variable.span > name.span).unwrap_or(name));
        }
    }

    pub(super) fn twice(&mut self, name: &Name) {
        self.diagnostics.error(name.span, CheckProblem::Twice { name: name.text.clone() });
    }

    fn declare_object(&mut self, name: &'a Name, body: &'a [Statement]) {
        let number = self.code.classes.len() as u32;
        // Its body is a routine too: the one that gives the fields their first values.
        let fields = self.add_routine(Sort::Named(name), &[], body, Some(number));
        self.routines[fields as usize].sets_fields = true;
        if self.classes.insert(name.key(), (number, fields)).is_some() {
            self.twice(name);
        }
        let (mut fields, mut members) = (Vec::new(), BTreeMap::new());
        for statement in body {
            let (name, member) = match statement {
                Statement::Simple(_, Simple::Assign { target, operator: None, .. }) => {
                    match target.as_name() {
                        Some(field) => {
                            fields.push(field.text.clone());
                            (field, Member::Field(fields.len() as u32 - 1))
                        }
                        None => continue,
                    }
                }
                Statement::Block(block) => match &block.parts[0] {
                    Part { header: Header::Helper { name, parameters }, body, .. } => (
                        name,
                        Member::Method(self.add_routine(
                            Sort::Named(name),
                            parameters,
                            body,
                            Some(number),
                        )),
                    ),
                    _ => continue,
                },
                Statement::Simple(..) => continue,
            };
            if members.insert(self.declare_member(name, member), member).is_some() {
                self.twice(name);
            }
        }
        self.code.classes.push(Class {
            name: name.text.clone(),
            fields,
            members: members.into_iter().collect(),
        });
    }

    fn declare_member(&mut self, name: &'a Name, member: Member) -> u32 {
        let names = &mut self.code.member_names;
        let known = self.members.entry(&name.folded).or_insert_with(|| {
            names.push(name.text.clone());
            MemberUse { number: names.len() as u32 - 1, is_field: false, methods: Vec::new() }
        });
        let signature = |routine: u32| {
            let routine = &self.routines[routine as usize];
            (routine.parameters, routine.returns)
        };
        match member {
            Member::Field(_) => known.is_field = true,
            Member::Method(routine)
                if known.methods.iter().any(|other| signature(*other) == signature(routine)) => {}
            Member::Method(routine) => known.methods.push(routine),
        }
        known.number
    }

    fn add_routine(
        &mut self,
        sort: Sort<'a>,
        parameters: &'a [Name],
        body: &'a [Statement],
        class: Option<u32>,
    ) -> u32 {
        let header =
            if let Sort::When(part) = sort { part.header.expressions() } else { Vec::new() };
        let mentions = [mentions_in(header), mentions(body)].concat();
        let variables = match sort {
            Sort::Top | Sort::Used => Variables::default(),
            _ => self.variables(parameters, &mentions, class.is_some()),
        };
        let mut returns = false;
        walk(body, &mut |node| {
            returns |= matches!(node, Node::Simple(Simple::Return(Some(_)) | Simple::Broken(_)))
        });
        let parameters = parameters.len();
        self.routines.push(Routine {
            sort,
            file: self.file,
            parameters,
            body,
            class,
            sets_fields: false,
            returns,
            variables,
            mentions,
            has_checked_end: false,
            callees: BTreeSet::new(),
            members: BTreeSet::new(),
        });
        self.routines.len() as u32 - 1
    }

    /// A routine's own variables: its parameters, what it declares, and what it assigns unless the
    /// top level assigns that too.
    fn variables(
        &mut self,
        parameters: &'a [Name],
        mentions: &Mentions<'a>,
        has_self: bool,
    ) -> Variables<'a> {
        let mut variables = Variables { first: has_self.into(), ..Variables::default() };
        for parameter in parameters {
            if !variables.add(parameter) {
                self.twice(parameter);
            }
        }
        for (name, mention) in mentions {
            let is_global = || self.globals().register(name).is_some();
            match mention {
                Mention::Declared => _ = variables.add(name),

                Mention::Assigned(_) if !is_global() => _ = variables.add(name),
                _ => {}
            }
        }
        variables
    }

    pub(super) fn globals(&self) -> &Variables<'a> {
        &self.routines[0].variables
    }
}
