//! Finds the kinds of value that each variable, field and helper can give, whatever the order of
//! the lines. An error that rests on this holds in every run.

use std::collections::{BTreeSet, HashMap};
use std::ops::BitOr;

use super::mentions::{visit_all, walk_expressions};
use super::names::Meaning;
use super::{Compiler, Sort};
use crate::core::script::commands::Command;
use crate::core::script::syntax::{
    Expr, ExprKind, Header, Literal, Name, Node, Operator, Simple, walk,
};
use crate::core::script::value::Value;

/// A set of kinds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Kinds(u16);

impl Kinds {
    pub(super) const NOTHING: Self = Self(1);
    /// Written or worked out.
    pub(super) const NUMBER: Self = Self(1 << 1);
    /// A number that is written with a dot.
    pub(super) const DECIMAL: Self = Self(1 << 2);
    /// A number that a command gives.
    pub(super) const MEASURE: Self = Self(1 << 3);
    /// What a cell holds.
    pub(super) const ITEM: Self = Self(1 << 4);
    /// A text in quotes.
    pub(super) const QUOTED: Self = Self(1 << 5);
    /// A text that is made or typed in the run.
    pub(super) const TEXT: Self = Self(1 << 6);
    pub(super) const KEY: Self = Self(1 << 7);
    pub(super) const FACING: Self = Self(1 << 8);
    pub(super) const COLOUR: Self = Self(1 << 9);
    pub(super) const TRUTH: Self = Self(1 << 10);
    pub(super) const LIST: Self = Self(1 << 11);
    /// What `+=` makes, which leaves a list a list and a text a text.
    pub(super) const SUM: Self = Self(1 << 12);
    pub(super) const UNKNOWN: Self = Self(1 << 13);

    pub(super) const NUMBERS: Self =
        Self(Self::NUMBER.0 | Self::DECIMAL.0 | Self::MEASURE.0 | Self::ITEM.0);
    pub(super) const TEXTS: Self = Self(Self::QUOTED.0 | Self::TEXT.0);

    pub(super) fn may_be(self, any: Self) -> bool {
        self.0 & any.0 != 0
    }

    /// Whether it has some of these kinds, and no other that `+=` could change.
    pub(super) fn is_only(self, these: Self) -> bool {
        self.may_be(these) && self.0 & !(these | Self::SUM).0 == 0
    }

    fn of_value(value: Value) -> Self {
        match value {
            Value::Nothing => Self::NOTHING,
            Value::Bool(_) => Self::TRUTH,
            Value::Whole(_) | Value::Real(_) => Self::NUMBER,
            Value::Facing(_) => Self::FACING,
            Value::Colour(_) => Self::COLOUR,
            _ => Self::UNKNOWN,
        }
    }

    fn of_command(id: &str) -> Self {
        match id {
            "ahead" | "item" | "sprite_item" => Self::ITEM,
            "facing" => Self::FACING,
            "wait_key" => Self::KEY,
            "next_key" | "last_key" => Self::KEY | Self::NOTHING,
            "pixel" | "rgb" => Self::COLOUR,
            "key_down" | "mouse_down" | "touching" | "touching_colour" | "touching_item"
            | "touching_edge" | "has_sprite" | "is_letter" | "is_moving" | "is_number"
            | "contains" => Self::TRUTH,
            "ask_number" | "number" | "random" | "length" | "find" | "wizard_x" | "wizard_y"
            | "mouse_x" | "mouse_y" | "click_x" | "click_y" | "round" => Self::MEASURE,
            "ask" | "text" | "upper" | "lower" | "trim" | "join" | "replace" | "letter" | "pad"
            | "pad_right" => Self::TEXT,
            "list" | "read_lines" | "table_keys" | "table_values" | "split" | "sort"
            | "shuffle" => Self::LIST,
            _ => Self::UNKNOWN,
        }
    }
}

impl BitOr for Kinds {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// What keeps or passes on a value.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Holder {
    /// By its routine and its register.
    Variable(usize, u32),
    /// What a routine returns.
    Result(u32),
    /// The fields of one name, in every object.
    Field(u32),
}

#[derive(Clone, Copy)]
enum Source {
    Fixed(Kinds),
    Held(Holder),
}

#[derive(Default)]
pub(super) struct Flows {
    kinds: HashMap<Holder, Kinds>,
    /// Where each holder's value goes on to.
    takers: HashMap<Holder, Vec<Holder>>,
    /// The texts in quotes that some holder is given.
    pub(super) stored_texts: BTreeSet<String>,
}

impl Flows {
    fn spread(&mut self) {
        let mut pending: Vec<_> = self.kinds.keys().copied().collect();
        while let Some(giver) = pending.pop() {
            let given = self.kinds[&giver];
            for taker in self.takers.get(&giver).into_iter().flatten() {
                let kinds = self.kinds.entry(*taker).or_default();
                pending.extend((*kinds | given != *kinds).then_some(*taker));
                *kinds = *kinds | given;
            }
        }
    }
}

impl<'a> Compiler<'a> {
    pub(super) fn find_kinds(&mut self) {
        for number in 0..self.routines.len() {
            self.enter(number);
            let body = self.routine().body;
            walk(body, &mut |node| self.note_assignment(&node));
            walk_expressions(body, &mut |expression| self.note_call(expression));
            if let Sort::When(part) = self.routine().sort {
                visit_all(part.header.expressions(), &mut |expression| self.note_call(expression));
            }
            // Which method a call reaches is known only in the run.
            let has_class = self.routine().class.is_some();
            for register in (1..=self.routine().parameters as u32).filter(|_| has_class) {
                self.give(Holder::Variable(number, register), Source::Fixed(Kinds::UNKNOWN));
            }
        }
        self.enter(0);
        self.flows.spread();
    }

    /// What an expression in the routine being compiled can give.
    pub(super) fn kinds(&mut self, expression: &Expr) -> Kinds {
        match self.source(expression) {
            Source::Fixed(kinds) => kinds,
            Source::Held(holder) => {
                self.flows.kinds.get(&holder).copied().unwrap_or(Kinds::UNKNOWN)
            }
        }
    }

    fn give(&mut self, taker: Holder, source: Source) {
        match source {
            Source::Fixed(given) => {
                let kinds = self.flows.kinds.entry(taker).or_default();
                *kinds = *kinds | given;
            }
            Source::Held(giver) => self.flows.takers.entry(giver).or_default().push(taker),
        }
    }

    fn store(&mut self, taker: Option<Holder>, value: &Expr) {
        if let ExprKind::Literal(Literal::Text(text), _) = &value.unbracketed().kind {
            self.flows.stored_texts.insert(text.clone());
        }
        let source = self.source(value);
        taker.into_iter().for_each(|taker| self.give(taker, source));
    }

    fn note_assignment(&mut self, node: &Node<'_>) {
        let (taker, kinds) = match node {
            Node::Simple(Simple::Assign { target, operator, value }) => {
                let taker = match &target.kind {
                    ExprKind::Name(name, _) if self.routine().sets_fields => self.field(name),
                    ExprKind::Name(name, _) => self.holder(name),
                    ExprKind::Member(_, name, _) => self.field(name),
                    _ => None,
                };
                match operator {
                    None => return self.store(taker, value),
                    Some(Operator::Add) => (taker, Kinds::SUM),
                    Some(_) => (taker, Kinds::NUMBER),
                }
            }
            Node::Simple(
                Simple::Const(name, value)
                | Simple::Local(name, Some(value))
                | Simple::Global(name, Some(value)),
            ) => return self.store(self.holder(name), value),
            Node::Simple(Simple::Return(Some(value))) => {
                return self.store(Some(Holder::Result(self.scope.routine as u32)), value);
            }
            Node::Simple(Simple::Local(name, None)) => (self.holder(name), Kinds::NOTHING),
            Node::Header(Header::Count { counter, .. }) => (self.holder(counter), Kinds::NUMBER),
            Node::Header(Header::Each { counter, .. }) => (self.holder(counter), Kinds::UNKNOWN),
            _ => return,
        };
        taker.into_iter().for_each(|taker| self.give(taker, Source::Fixed(kinds)));
    }

    /// Notes what a call passes to a helper, and which routines and members the caller names.
    fn note_call(&mut self, call: &'a Expr) {
        let caller = &mut self.routines[self.scope.routine];
        match &call.kind {
            ExprKind::Name(name, arguments) => {
                let Some(&helper) = self.helpers.get(&name.key()) else { return };
                caller.callees.insert(helper as usize);
                for (register, argument) in (0..).zip(arguments.iter().flatten()) {
                    self.store(Some(Holder::Variable(helper as usize, register)), argument);
                }
            }
            ExprKind::Member(_, name, _) => {
                let methods = self
                    .members
                    .get(name.folded.as_str())
                    .into_iter()
                    .flat_map(|member| &member.methods);
                caller.callees.extend(methods.map(|method| *method as usize));
                caller.members.insert(&name.folded);
            }
            _ => {}
        }
    }

    fn holder(&self, name: &Name) -> Option<Holder> {
        let own = self.routine().variables.register(name).filter(|_| !self.routine().sets_fields);
        let own = own.map(|register| Holder::Variable(self.scope.routine, register));
        own.or_else(|| Some(Holder::Variable(0, self.globals().register(name)?)))
    }

    fn field(&self, name: &Name) -> Option<Holder> {
        let member = self.members.get(name.folded.as_str())?;
        member.methods.is_empty().then_some(Holder::Field(member.number))
    }

    fn source(&mut self, expression: &Expr) -> Source {
        let is_quoted = |side: &Expr| matches!(side.kind, ExprKind::Literal(Literal::Text(_), _));
        let is_decimal = |one: &Expr| matches!(one.kind, ExprKind::Literal(Literal::Real(_), _));
        Source::Fixed(match &expression.unbracketed().kind {
            ExprKind::Literal(Literal::Text(_), _) => Kinds::QUOTED,
            ExprKind::Literal(Literal::Real(_), _) => Kinds::DECIMAL,
            ExprKind::Negate(inner) if is_decimal(inner) => Kinds::DECIMAL,
            ExprKind::Binary(left, Operator::Add, right) if is_quoted(left) || is_quoted(right) => {
                Kinds::TEXT
            }
            ExprKind::Binary(_, Operator::Add, _) => Kinds::UNKNOWN,
            ExprKind::Literal(..)
            | ExprKind::Negate(_)
            | ExprKind::Timed(..)
            | ExprKind::Binary(..) => Kinds::NUMBER,
            ExprKind::Compare(..) | ExprKind::Not(_) | ExprKind::Logic(..) => Kinds::TRUTH,
            ExprKind::List(_) => Kinds::LIST,
            ExprKind::Member(_, name, None) => match self.field(name) {
                Some(field) => return Source::Held(field),
                None => Kinds::UNKNOWN,
            },
            ExprKind::Name(name, arguments) => {
                if let Some(variable) = self.holder(name).filter(|_| arguments.is_none()) {
                    return Source::Held(variable);
                }
                match if arguments.is_some() { self.resolve_call(name) } else { self.resolve(name) }
                {
                    Meaning::Helper(helper) => return Source::Held(Holder::Result(helper)),
                    Meaning::Command(command) => Kinds::of_command(Command::numbered(command).id),
                    Meaning::Known(value) => Kinds::of_value(value),
                    _ => Kinds::UNKNOWN,
                }
            }
            _ => Kinds::UNKNOWN,
        })
    }
}
