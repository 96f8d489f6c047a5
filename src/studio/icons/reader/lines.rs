//! Turns one line of the syntax tree into the pieces and slots of its row. The values in the line
//! are read in `values`.

use super::pieces::{Reader, between, with_comma};
use crate::core::locale::{Keyword, Word};
use crate::core::script::structure::{Expr, Header, Kind, Name, Operator, Simple, Trigger};
use crate::studio::icons::row::{Defined, Extra, Face, Family, Holds, Picker, Role, SlotRule};

impl Reader<'_> {
    /// A value that may be left out, with all that is written between it and the byte `after`.
    fn optional(&mut self, value: &Expr, after: usize, place: SlotRule) {
        let slot = self.value(value, place);
        self.row.slots[slot].removal = Some(after..value.span.end());
    }

    fn broken(&mut self, role: Role, text: &str) {
        self.start(role, Face::Badge("broken"));
        self.slot(Holds::Broken, self.row.code.clone(), SlotRule::any(), |reader| {
            reader.words(text, Face::Broken)
        });
    }

    pub(super) fn simple(&mut self, simple: &Simple) {
        let code = self.row.code.clone();
        let first_word =
            self.script.source()[code.clone()].split([' ', '\t', '(', '[', '-', '"']).next();
        let after_word = code.start + first_word.map_or(0, str::len);
        match simple {
            Simple::Blank => self.start(Role::Blank, Face::Badge("blank")),
            Simple::Broken(text) => self.broken(Role::Alone, text),
            Simple::Language(language) => {
                self.start(Role::Alone, Face::Word(Keyword::Language.into()));
                self.leaf(Holds::Language, code, Face::Language(*language));
            }
            Simple::Assign { target, operator, value } => self.assignment(target, *operator, value),
            Simple::Call(call) => {
                self.row.role = Role::Step;
                self.call(call, Kind::Any);
            }
            Simple::Start(call) => {
                self.start(Role::Alone, Face::Word(Keyword::Start.into()));
                self.value(call, SlotRule::any());
            }
            Simple::WaitUntil(_, condition) => {
                self.start(Role::Alone, Face::Word(Word::Id("wait")));
                self.row.id = Keyword::Until.into();
                self.put(Face::Link(Keyword::Until));
                self.value(condition, SlotRule::any());
            }
            Simple::Use(file) => {
                self.start(Role::Alone, Face::Word(Keyword::Use.into()));
                self.value(file, SlotRule::of(Kind::Program));
            }
            Simple::Local(name, value) | Simple::Global(name, value) => {
                let (keyword, holds) = match simple {
                    Simple::Local(..) => (Keyword::Local, Holds::Definition(Defined::Variable)),
                    _ => (Keyword::Global, Holds::Target),
                };
                self.start(Role::Alone, Face::Word(keyword.into()));
                self.name(holds, name);
                let Some(value) = value else {
                    return self.offer(Extra::Value, code.end, [" = ", ""]);
                };
                self.put(Face::Sign("="));
                self.optional(value, name.span.end(), SlotRule::any());
            }
            Simple::Const(name, value) => {
                self.start(Role::Alone, Face::Word(Keyword::Const.into()));
                self.name(Holds::Definition(Defined::Constant), name);
                self.put(Face::Sign("="));
                self.value(value, SlotRule::any());
            }
            Simple::Return(value) => {
                self.start(Role::Alone, Face::Word(Keyword::Return.into()));
                match value {
                    Some(value) => {
                        self.optional(value, after_word.min(value.span.start()), SlotRule::any())
                    }
                    None => self.offer(Extra::Value, code.end, [" ", ""]),
                }
            }
            Simple::Break => self.start(Role::Step, Face::Word(Keyword::Break.into())),
            Simple::Continue => self.start(Role::Step, Face::Word(Keyword::Continue.into())),
        }
    }

    fn assignment(&mut self, target: &Expr, operator: Option<Operator>, value: &Expr) {
        self.start(Role::Alone, Face::Badge(if operator.is_some() { "change" } else { "assign" }));
        let slot = self.value(target, SlotRule::any());
        self.row.slots[slot].holds = Holds::Target;
        let sign = match operator {
            None => "=",
            Some(Operator::Subtract) => "-=",
            Some(Operator::Multiply) => "*=",
            Some(Operator::Divide) => "/=",
            Some(_) => "+=",
        };
        let holds = Holds::Operator(Family::Assignment);
        self.leaf(holds, between(target.span, value.span), Face::Sign(sign));
        self.value(value, SlotRule::any());
    }

    pub(super) fn header(&mut self, header: &Header, role: Role, lacks_end: bool) {
        let code = self.row.code.clone();
        if !matches!(header, Header::Broken(..)) {
            self.start(role, Face::Word(header.keyword().into()));
        }
        match header {
            Header::Broken(_, text) => self.broken(role, text),
            Header::Repeat(times) => _ = self.value(times, SlotRule::of(Kind::Repeats)),
            Header::Forever => {
                let keywords = &self.script.syntax_tree().keywords;
                let word = keywords.partition_point(|(span, _)| span.end() < code.end);
                self.slot(
                    Holds::Value,
                    keywords[word].0.range(),
                    SlotRule::of(Kind::Repeats),
                    |reader| reader.put(Face::Word(Keyword::Forever.into())),
                );
            }
            Header::While(condition) | Header::If(condition) => {
                _ = self.value(condition, SlotRule::any())
            }
            Header::ElseIf(condition) => {
                self.row.id = Word::Id("else_if");
                self.put(Face::Link(Keyword::If));
                self.value(condition, SlotRule::any());
            }
            Header::Else => {}
            Header::Count { counter, from, to, by } => {
                self.name(Holds::Definition(Defined::Counter), counter);
                for (word, value) in [(Keyword::From, from), (Keyword::To, to)] {
                    self.put(Face::Link(word));
                    self.value(value, SlotRule::of(Kind::Number));
                }
                match by {
                    Some(by) => {
                        self.put(Face::Link(Keyword::By));
                        self.optional(by, to.span.end(), SlotRule::of(Kind::Number));
                    }
                    None => self.offer(Extra::By, code.end, [" ", ""]),
                }
            }
            Header::Each { counter, list } => {
                self.row.id = Word::Id("each");
                self.name(Holds::Definition(Defined::Element), counter);
                self.put(Face::Link(Keyword::In));
                self.value(list, SlotRule::of(Kind::Sequence));
            }
            Header::When(trigger, value) => self.when(*trigger, value.as_ref()),
            Header::Helper { name, parameters } => self.helper(name, parameters),
            Header::Object(name) => _ = self.name(Holds::Definition(Defined::Type), name),
        }
        if lacks_end {
            self.offer(Extra::End, code.end, ["", ""]);
        }
    }

    fn when(&mut self, trigger: Trigger, value: Option<&Expr>) {
        if let Some(keyword) = trigger.keyword() {
            self.row.id = keyword.into();
            self.put(Face::Link(keyword));
        }
        match (trigger, value) {
            (Trigger::Key, None) => self.offer(Extra::Key, self.row.code.end, [" ", ""]),
            (Trigger::Key, Some(key)) => {
                let before = self.script.source()[..key.span.start()].trim_end().len();
                self.optional(key, before, SlotRule::of(Kind::Key));
            }
            (Trigger::Clicked, Some(sprite)) => _ = self.value(sprite, SlotRule::of(Kind::Sprites)),
            (Trigger::Message, Some(text)) => {
                _ = self.value(text, SlotRule::any().picked(Some(Picker::Message)))
            }
            (_, Some(condition)) => {
                let slot = self.value(condition, SlotRule::any());
                let first = self.row.pieces[self.row.slots[slot].pieces.clone()].get(1);
                if first.is_some_and(|it| {
                    it.slot == Some(slot) && it.face == Face::Word(Word::Id("touching"))
                }) {
                    self.row.id = Word::Id("when_touching");
                }
            }
            (_, None) => {}
        }
    }

    fn helper(&mut self, name: &Name, parameters: &[Name]) {
        self.name(Holds::Definition(Defined::Helper), name);
        let (after_name, end) = (name.span.end(), self.row.code.end);
        let spans: Vec<_> = parameters.iter().map(|parameter| parameter.span).collect();
        for (index, parameter) in parameters.iter().enumerate() {
            self.put(Face::Silent(if index == 0 { "(" } else { "," }));
            let slot = self.name(Holds::Definition(Defined::Parameter), parameter);
            self.row.slots[slot].removal =
                Some(if spans.len() == 1 { after_name..end } else { with_comma(&spans, index) });
        }
        match spans.last() {
            Some(last) => {
                self.put(Face::Silent(")"));
                self.offer(Extra::Parameter, last.end(), [", ", ""]);
            }
            None if after_name < end => self.offer(Extra::Parameter, end - 1, ["", ""]),
            None => self.offer(Extra::Parameter, end, ["(", ")"]),
        }
    }

    /// The foot of a block with this id. `else_line` is where its `else` starts, if it has one.
    pub(super) fn end(&mut self, block: Word, else_line: Option<usize>) {
        (self.row.role, self.row.id) = (Role::Closes, block);
        self.put(Face::Link(Keyword::End));
        if block == Keyword::If {
            self.offer(Extra::ElseIf, else_line.unwrap_or(self.row.line.start), ["", "\n"]);
            if else_line.is_none() {
                self.offer(Extra::Else, self.row.line.start, ["", "\n"]);
            }
        }
    }
}
