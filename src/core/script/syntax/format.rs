//! Writes a tree as text, tidily indented and spaced, from the tree alone.

use super::depth::deeper;
use super::detect::is_language_word;
use super::lexer::lex;
use super::tree::{Expr, ExprKind, Header, Line, Name, Simple, Statement, Tree, Trigger};
use crate::core::locale::{Keyword, Words, fold};
use crate::core::script::mending::INDENT;

/// Deeper blocks are indented no further, or a long program could grow a thousandfold.
const DEEPEST_INDENT: usize = 24;

struct Formatter {
    words: &'static Words,
    text: String,
}

impl Tree {
    pub(crate) fn format(&self) -> String {
        let mut formatter = Formatter { words: Words::of(self.language), text: String::new() };
        formatter.statements(&self.statements, 0);
        formatter.text
    }
}

/// Indents the lines after the first by the brackets that are open before each.
fn indented(written: &str, depth: usize) -> String {
    let mut open = Vec::new();
    let lines = written.lines().map(str::trim).enumerate().map(|(row, line)| {
        let tokens = lex(line).lines.pop().map(|line| line.tokens).unwrap_or_default();
        let mut level = None;
        for token in &tokens {
            let is_closing = matches!(token.sign(), Some(")" | "]"));
            let closed = if is_closing { open.pop() } else { None };
            let own =
                *level.get_or_insert(closed.unwrap_or(open.last().map_or(0, |outer| outer + 1)));
            open.extend(matches!(token.sign(), Some("(" | "[")).then_some(own));
        }
        let level = level.unwrap_or(open.last().map_or(0, |outer| outer + 1));
        let margin =
            if row == 0 || line.is_empty() { 0 } else { (depth + level).min(DEEPEST_INDENT) };
        INDENT.repeat(margin) + line
    });
    Vec::from_iter(lines).join("\n")
}

impl Formatter {
    fn statements(&mut self, statements: &[Statement], depth: usize) {
        for statement in statements {
            match statement {
                Statement::Simple(line, simple) => self.line(line, depth, &self.simple(simple)),
                Statement::Block(block) => {
                    for part in &block.parts {
                        self.line(&part.line, depth, &self.header(&part.header));
                        deeper(|| self.statements(&part.body, depth + 1));
                    }
                    if let Some(end) = &block.end {
                        self.line(end, depth, self.words.spell(Keyword::End.id()));
                    }
                }
            }
        }
    }

    /// Code that takes several lines keeps them, and the comments between them.
    fn line(&mut self, line: &Line, depth: usize, code: &str) {
        let spread = line.spread.as_deref().map(|written| indented(written, depth));
        let code = spread.as_deref().unwrap_or(code);
        let comment = line.comment.as_deref().unwrap_or_default();
        let gap = if code.is_empty() { "" } else { "  " };
        self.text +=
            format!("{}{code}{gap}{comment}", INDENT.repeat(depth.min(DEEPEST_INDENT))).trim_end();
        self.text.push('\n');
    }

    /// A keyword and what follows it.
    fn keyword(&self, keyword: Keyword, rest: &str) -> String {
        format!("{} {rest}", self.words.spell(keyword.id())).trim_end().to_owned()
    }

    fn keyword_and(&self, keyword: Keyword, value: &Expr) -> String {
        self.keyword(keyword, &self.expression(value))
    }

    fn declaration(&self, keyword: Keyword, name: &Name, value: Option<&Expr>) -> String {
        let value =
            value.map_or_else(String::new, |value| format!(" = {}", self.expression(value)));
        self.keyword(keyword, &format!("{}{value}", name.text))
    }

    fn simple(&self, simple: &Simple) -> String {
        match simple {
            Simple::Blank => String::new(),
            Simple::Broken(text) => text.clone(),
            Simple::Language(language) => self.keyword(Keyword::Language, language.code()),
            Simple::Assign { target, operator, value } => {
                let sign = operator.map_or("", |operator| operator.id());
                format!("{} {sign}= {}", self.expression(target), self.expression(value))
            }
            Simple::Call(call) => self.call_statement(call),
            Simple::Start(call) => self.keyword_and(Keyword::Start, call),
            Simple::WaitUntil(wait, condition) => {
                format!("{} {}", wait.text, self.keyword_and(Keyword::Until, condition))
            }
            Simple::Use(file) => self.keyword_and(Keyword::Use, file),
            Simple::Local(name, value) => self.declaration(Keyword::Local, name, value.as_ref()),
            Simple::Global(name, value) => self.declaration(Keyword::Global, name, value.as_ref()),
            Simple::Const(name, value) => self.declaration(Keyword::Const, name, Some(value)),
            Simple::Return(None) => self.keyword(Keyword::Return, ""),
            Simple::Return(Some(value)) => self.keyword_and(Keyword::Return, value),
            Simple::Break => self.keyword(Keyword::Break, ""),
            Simple::Continue => self.keyword(Keyword::Continue, ""),
        }
    }

    /// Whether a `when` may have this call with no brackets.
    fn is_touching(&self, call: &Expr) -> bool {
        let ExprKind::Name(name, Some(sprites)) = &call.kind else { return false };
        self.words.id(&name.folded) == Some("touching")
            && !self.list(sprites).starts_with(['(', '-'])
    }

    fn call_statement(&self, call: &Expr) -> String {
        let (callee, arguments) = match &call.kind {
            ExprKind::Name(name, Some(arguments)) => (name.text.clone(), arguments),
            ExprKind::Member(object, name, Some(arguments)) => {
                (format!("{}.{}", self.expression(object), name.text), arguments)
            }
            _ => return self.expression(call),
        };
        match self.list(arguments) {
            // Without brackets, a call of the pupil's helper could be read as naming a language.
            list if is_language_word(&fold(&callee)) => format!("{callee}({list})"),
            // Without brackets, `f [0] = 1` could be read as setting an element.
            list if list.is_empty() || list.starts_with('[') && list.contains('=') => {
                format!("{callee}({list})")
            }
            list => format!("{callee} {list}"),
        }
    }

    fn header(&self, header: &Header) -> String {
        let rest = match header {
            Header::Broken(_, text) => return text.clone(),
            Header::Else => String::new(),
            Header::Forever => self.keyword(Keyword::Forever, ""),
            Header::Repeat(value) | Header::While(value) | Header::If(value) => {
                self.expression(value)
            }
            Header::ElseIf(condition) => self.keyword_and(Keyword::If, condition),
            Header::Each { counter, list } => {
                format!("{} {}", counter.text, self.keyword_and(Keyword::In, list))
            }
            Header::Count { counter, from, to, by } => {
                let by =
                    by.as_ref().map_or_else(String::new, |by| self.keyword_and(Keyword::By, by));
                format!(
                    "{} {} {} {by}",
                    counter.text,
                    self.keyword_and(Keyword::From, from),
                    self.keyword_and(Keyword::To, to)
                )
            }
            Header::Object(name) => name.text.clone(),
            Header::When(Trigger::Condition, Some(call)) if self.is_touching(call) => {
                self.call_statement(call)
            }
            Header::When(trigger, value) => {
                let value = value.as_ref().map(|value| self.expression(value)).unwrap_or_default();
                trigger.keyword().map(|keyword| self.keyword(keyword, &value)).unwrap_or(value)
            }
            Header::Helper { name, parameters } if parameters.is_empty() => name.text.clone(),
            Header::Helper { name, parameters } => {
                let parameters: Vec<_> = parameters.iter().map(|name| name.text.as_str()).collect();
                format!("{}({})", name.text, parameters.join(", "))
            }
        };
        self.keyword(header.keyword(), &rest)
    }

    fn list(&self, items: &[Expr]) -> String {
        let mut text = String::new();
        self.write_list(["", ""], items, &mut text);
        text
    }

    fn expression(&self, expression: &Expr) -> String {
        self.list(std::slice::from_ref(expression))
    }

    fn write_list(&self, [opening, closing]: [&str; 2], items: &[Expr], out: &mut String) {
        *out += opening;
        for (index, item) in items.iter().enumerate() {
            self.write_after(&[if index > 0 { ", " } else { "" }], item, out);
        }
        *out += closing;
    }

    fn write_after(&self, before: &[&str], expression: &Expr, out: &mut String) {
        out.extend(before.iter().copied());
        deeper(|| self.write(expression, out));
    }

    fn write_call(&self, name: &Name, arguments: Option<&[Expr]>, out: &mut String) {
        *out += &name.text;
        arguments.inspect(|arguments| self.write_list(["(", ")"], arguments, out));
    }

    /// All levels write to one text, since joining theirs would copy it once for each.
    fn write(&self, expression: &Expr, out: &mut String) {
        let one = std::slice::from_ref;
        let mut infix = |left, id, right| {
            self.write_after(&[], left, out);
            self.write_after(&[" ", self.words.spell(id), " "], right, out);
        };
        match &expression.kind {
            ExprKind::Binary(left, operator, right) => infix(left, operator.id(), right),
            ExprKind::Logic(left, logic, right) => infix(left, logic.keyword().id(), right),
            ExprKind::Literal(_, written) => *out += written,
            ExprKind::Name(name, arguments) => self.write_call(name, arguments.as_deref(), out),
            ExprKind::Member(object, name, arguments) => {
                self.write_list(["", "."], one(object), out);
                self.write_call(name, arguments.as_deref(), out);
            }
            ExprKind::New(keyword, name, arguments) => {
                out.extend([&keyword.text, " "]);
                self.write_call(name, arguments.as_deref(), out);
            }
            ExprKind::Index(list, index) => {
                self.write_after(&[], list, out);
                self.write_list(["[", "]"], one(index), out);
            }
            ExprKind::List(items) => self.write_list(["[", "]"], items, out),
            ExprKind::Bracketed(value) => self.write_list(["(", ")"], one(value), out),
            ExprKind::Negate(value) => self.write_after(&["-"], value, out),
            ExprKind::Not(value) => {
                self.write_after(&[self.words.spell(Keyword::Not.id()), " "], value, out)
            }
            ExprKind::Timed(value, unit) => {
                self.write_list(["", " "], one(value), out);
                *out += unit.keyword().id();
            }
            ExprKind::Compare(first, links) => {
                self.write_after(&[], first, out);
                for (_, written, value) in links {
                    self.write_after(&[" ", written, " "], value, out);
                }
            }
        }
    }
}
