//! Reads the expressions and calls of a line.

use std::sync::Arc;

use std::ops::Range;

use super::pieces::{Reader, between, with_comma};
use crate::core::bank::ItemId;
use crate::core::locale::{Keyword, Message, Word, Words};
use crate::core::script::structure::{
    Command, Expr, ExprKind, Kind, Level, Literal, Name, Need, Use, deeper, named_values,
};
use crate::core::source::Span;
use crate::studio::icons::row::{Extra, Face, Family, Holds, Picker, SlotRule};

/// Whose arguments are being read.
#[derive(Clone, Copy)]
enum Callee<'a> {
    Command(&'static Command),
    /// One of the program's own, with its folded name and its parameters.
    Own(&'a str, &'a [String]),
    Unknown,
}

impl<'a> Reader<'a> {
    /// Adds the slot of a value, and gives its index.
    pub(super) fn value(&mut self, value: &Expr, place: SlotRule) -> usize {
        let kind = place.kind;
        let slot = self.slot(Holds::Value, value.span.range(), place, |reader| {
            let first = reader.row.pieces.len();
            reader.put(Face::Margin);
            deeper(|| reader.contents(value, kind));
            if reader.row.pieces.len() == first + 2 {
                Arc::make_mut(&mut reader.row.pieces).remove(first);
            } else {
                reader.put(Face::Margin);
            }
        });
        self.row.slots[slot].level = Level::of(value);
        slot
    }

    fn contents(&mut self, value: &Expr, kind: Kind) {
        let level = Level::of(value);
        let number = |needs| SlotRule::of(Kind::Number).needing(needs);
        match &value.kind {
            ExprKind::Literal(literal, written) => self.put(literal_face(literal, written, kind)),
            ExprKind::Name(..) | ExprKind::Member(..) | ExprKind::New(..) => self.call(value, kind),
            ExprKind::Index(list, index) => {
                self.value(list, SlotRule::of(Kind::Sequence).needing(Level::Atom));
                self.put(Face::Sign("["));
                self.value(index, SlotRule::of(Kind::Count));
                self.put(Face::Sign("]"));
            }
            ExprKind::List(elements) => self.list(elements, value.span, kind),
            ExprKind::Bracketed(inner) => {
                self.put(Face::Sign("("));
                self.value(inner, SlotRule::of(kind));
                self.put(Face::Sign(")"));
            }
            ExprKind::Negate(inner) => match &inner.kind {
                ExprKind::Literal(Literal::Whole(_) | Literal::Real(_), written) => {
                    self.put(Face::Number(format!("-{written}")))
                }
                _ => {
                    self.put(Face::Sign("-"));
                    self.value(inner, number(level));
                }
            },
            ExprKind::Not(inner) => {
                self.put(Face::Link(Keyword::Not));
                self.value(inner, SlotRule::any().needing(level));
            }
            ExprKind::Timed(inner, unit) => {
                self.value(inner, SlotRule::of(Kind::NotNegative).needing(level));
                let span = inner.span.end()..value.span.end();
                self.leaf(Holds::Operator(Family::Unit), span, Face::Link(unit.keyword()));
            }
            ExprKind::Binary(left, operator, right) => {
                let face = operator.keyword().map_or(Face::Sign(operator.id()), Face::Link);
                self.infix([left, right], level, Family::Arithmetic, face);
            }
            ExprKind::Logic(left, logic, right) => {
                let face = Face::Link(logic.keyword());
                self.infix([left, right], level, Family::Logic, face);
            }
            ExprKind::Compare(first, links) => {
                let side = |kind| SlotRule::of(kind).needing(level.tighter());
                self.value(first, side(self.kind_given_by(&links[0].2)));
                let mut before = &**first;
                for (comparison, _, next) in links {
                    let face = Face::Sign(["=", "<>", "<", "<=", ">", ">="][*comparison as usize]);
                    self.leaf(
                        Holds::Operator(Family::Comparison),
                        between(before.span, next.span),
                        face,
                    );
                    let slot = self.value(next, side(self.kind_given_by(before)));
                    self.row.slots[slot].removal =
                        (links.len() > 1).then(|| before.span.end()..next.span.end());
                    before = next;
                }
            }
        }
    }

    fn infix(&mut self, [left, right]: [&Expr; 2], level: Level, family: Family, face: Face) {
        self.value(left, SlotRule::any().needing(level));
        self.leaf(Holds::Operator(family), between(left.span, right.span), face);
        self.value(right, SlotRule::any().needing(level.tighter()));
    }

    fn list(&mut self, elements: &[Expr], whole: Span, kind: Kind) {
        let spans: Vec<_> = elements.iter().map(|element| element.span).collect();
        let is_point =
            self.inside.is_some_and(|it| self.row.slots[it].place.picker == Some(Picker::Point));
        let (mut before, mut breaks) = (whole.start(), false);
        self.put(Face::Sign("["));
        for (index, element) in elements.iter().enumerate() {
            if index > 0 {
                self.put(Face::Silent(","));
            }
            breaks = self.script.source()[before..element.span.start()].contains('\n');
            if breaks {
                self.put(Face::Break);
            }
            let picker = match kind {
                Kind::Points => Some(Picker::Point),
                _ => (is_point && spans.len() == 2)
                    .then_some(Picker::Place { is_cell: false, is_y: index == 1 }),
            };
            let slot = self.value(
                element,
                SlotRule::of(if kind == Kind::Items { Kind::Item } else { Kind::Any })
                    .picked(picker),
            );
            // A last comma cannot stay behind alone.
            let alone = || whole.start() + 1..whole.end() - 1;
            self.row.slots[slot].removal =
                Some(if spans.len() == 1 { alone() } else { with_comma(&spans, index) });
            before = element.span.end();
        }
        match spans.last() {
            Some(last) => {
                self.offer(Extra::Value, last.end(), [if breaks { ",\n    " } else { ", " }, ""])
            }
            None => self.offer(Extra::Value, whole.end() - 1, ["", ""]),
        }
        self.put(Face::Sign("]"));
    }

    /// The kind of value that it makes sense to compare with one.
    fn kind_given_by(&self, value: &Expr) -> Kind {
        let ExprKind::Name(name, _) = &value.kind else { return Kind::Any };
        let source = match self.meaning(name) {
            Some(Use::Word(word)) => Some(word),
            Some(Use::Item(_)) => return Kind::Item,
            None => self.names.source_of(&name.folded),
        };
        let Some(Word::Id(id)) = source else { return Kind::Any };
        match id {
            "ahead" | "item" | "sprite_item" => Kind::Item,
            "facing" => Kind::Facing,
            "pixel" => Kind::Colour,
            "wait_key" | "next_key" | "last_key" => Kind::Key,
            _ => Kind::Any,
        }
    }

    /// The compiler has not seen an excerpt or a misplaced block, whose words should have their
    /// pictures too.
    fn meaning(&self, name: &Name) -> Option<Use> {
        self.script.built_in_meaning(name).or_else(|| {
            let language = Some(self.script.language())
                .filter(|_| !self.script.syntax_tree().own.contains(&name.folded))?;
            let has_picture = |word: &Word| {
                *word == Keyword::SelfValue
                    || named_values().any(|value| value == *word)
                    || Command::with_id(word.id()).is_some()
            };
            let word = Words::of(language).word(&name.folded).filter(has_picture).map(Use::Word);
            word.or_else(|| self.assets.item_named(&name.folded, language).map(Use::Item))
        })
    }

    /// Reads a name, a member or a `new`, with its arguments. Outside any slot it is a statement.
    pub(super) fn call(&mut self, call: &Expr, kind: Kind) {
        let (ExprKind::Name(name, arguments)
        | ExprKind::Member(_, name, arguments)
        | ExprKind::New(_, name, arguments)) = &call.kind
        else {
            return;
        };
        let (is_statement, names) = (self.inside.is_none(), self.names);
        let meaning = matches!(call.kind, ExprKind::Name(..)).then(|| self.meaning(name)).flatten();
        if let (true, Some(Use::Word(id))) = (is_statement, meaning) {
            self.row.id = id;
        } else if is_statement {
            self.start(self.row.role, Face::Badge("call"));
        }
        let routines = match (&call.kind, meaning) {
            (ExprKind::Member(object, ..), _) => {
                self.value(object, SlotRule::of(kind).needing(Level::Atom));
                self.put(Face::Sign("."));
                self.name(Holds::Member, name);
                &names.methods[..]
            }
            (ExprKind::New(..), _) => {
                self.put(Face::Word(Keyword::New.into()));
                self.name(Holds::Type, name);
                &names.types
            }
            (_, Some(meaning)) => {
                self.put(match meaning {
                    Use::Word(id) => Face::Word(id),
                    Use::Item(item) => Face::Item(item),
                });
                &[]
            }
            (_, None) => {
                self.put(Face::Name(name.text.clone()));
                &names.helpers
            }
        };
        let callee = match (meaning, routines.iter().find(|routine| routine.folded == name.folded))
        {
            (Some(Use::Word(Word::Id(id))), _) => {
                Command::with_id(id).map_or(Callee::Unknown, Callee::Command)
            }
            (_, Some(routine)) => Callee::Own(&routine.folded, &routine.parameters),
            _ => Callee::Unknown,
        };
        let after_name = name.span.end()..call.span.end();
        self.arguments(callee, arguments.as_deref().unwrap_or_default(), after_name);
    }

    /// Says what an argument is, unless that is plain from its looks or from its command.
    fn label(&mut self, callee: Callee<'_>, index: usize) {
        let label = match callee {
            Callee::Command(command) if command.parameters.len() > 1 => {
                let id = command.parameters.get(index).map_or("value", |parameter| parameter.id);
                let id = match id {
                    "value" | "text" | "item" | "list" | "colour" => return,
                    _ if id == command.id => return,
                    "x" => "icons-label-column".to_owned(),
                    "y" => "icons-label-row".to_owned(),
                    "px" | "py" | "px2" | "py2" => {
                        return self.put(Face::Label(id[1..].to_owned()));
                    }
                    id => format!("parameter-{id}"),
                };
                Message::new(id).text(self.script.language()).to_lowercase().replace('_', " ")
            }
            Callee::Own(_, parameters @ [_, _, ..]) if index < parameters.len() => {
                parameters[index].clone()
            }
            _ => return,
        };
        self.put(Face::Label(label));
    }

    fn arguments(&mut self, callee: Callee<'_>, arguments: &[Expr], after_name: Range<usize>) {
        let is_statement = self.inside.is_none();
        let spans: Vec<_> = arguments.iter().map(|argument| argument.span).collect();
        // Empty brackets stay in a value, where they tell a command from a variable of its name.
        let from = |first: usize| match first.checked_sub(1) {
            Some(before) => spans[before].end()..spans[spans.len() - 1].end(),
            None if is_statement => after_name.clone(),
            None => spans[0].to(spans[spans.len() - 1]).range(),
        };
        for (index, argument) in arguments.iter().enumerate() {
            self.put(Face::Silent(if index == 0 { "(" } else { "," }));
            let alone = || if spans.len() == 1 { from(0) } else { with_comma(&spans, index) };
            let (place, removal) = match callee {
                Callee::Command(command) => {
                    let parameters = command.parameters;
                    let many = parameters.last().filter(|last| last.need == Need::Many);
                    let parameter = parameters.get(index).or(many);
                    let removal = match parameter {
                        Some(parameter) if parameter.need != Need::Many => {
                            let mut earlier = parameters[..=index].iter();
                            earlier.rposition(|earlier| earlier.need == Need::Optional).map(from)
                        }
                        _ => Some(alone()),
                    };
                    let place = parameter.map_or_else(SlotRule::any, |parameter| SlotRule {
                        title: Some(parameter.name()),
                        picker: picker(command, index),
                        ..SlotRule::of(parameter.kind)
                    });
                    (place, removal)
                }
                Callee::Own(_, parameters) => {
                    let title =
                        |name: &String| Message::new("icons-argument").with("name", &**name);
                    let place =
                        SlotRule { title: parameters.get(index).map(title), ..SlotRule::any() };
                    (place, (arguments.len() > parameters.len()).then(alone))
                }
                Callee::Unknown => (SlotRule::any(), Some(alone())),
            };
            self.label(callee, index);
            let slot = self.value(argument, place);
            self.row.slots[slot].removal = removal;
        }
        if !arguments.is_empty() {
            self.put(Face::Silent(")"));
        }
        let given = arguments.len();
        let extra = match callee {
            Callee::Command(command)
                if given < command.parameters.len() || command.takes(given + 1) =>
            {
                Extra::Arguments(command, given)
            }
            Callee::Own(name, parameters) if given < parameters.len() => {
                Extra::Argument(name.into())
            }
            _ => return,
        };
        match spans.last() {
            Some(last) => self.offer(extra, last.end(), [", ", ""]),
            None if !after_name.is_empty() => self.offer(extra, after_name.end - 1, ["", ""]),
            None => {
                self.offer(extra, after_name.end, if is_statement { [" ", ""] } else { ["(", ")"] })
            }
        }
    }
}

fn picker(command: &Command, index: usize) -> Option<Picker> {
    let id = |index: usize| command.parameters.get(index).map_or("", |parameter| parameter.id);
    let is_pair = |first: usize| {
        matches!((id(first), id(first + 1)), ("x", "y") | ("px", "py") | ("px2", "py2"))
    };
    let is_y = index.checked_sub(1).is_some_and(is_pair);
    match id(index) {
        own if is_y || is_pair(index) => Some(Picker::Place { is_cell: own.len() == 1, is_y }),
        "degrees" => Some(Picker::Angle),
        "message" => Some(Picker::Message),
        _ => None,
    }
}

fn literal_face(literal: &Literal, written: &str, kind: Kind) -> Face {
    match literal {
        Literal::Text(text) => Face::Text(text.clone()),
        Literal::Whole(number) if matches!(kind, Kind::Item | Kind::Items) => {
            ItemId::new(*number).map_or_else(|| Face::Number(written.to_owned()), Face::Item)
        }
        _ => Face::Number(written.to_owned()),
    }
}
