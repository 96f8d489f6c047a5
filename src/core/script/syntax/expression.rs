//! Parses expressions, with Python's precedence.

use super::depth::{DEEPEST_TREE, deeper};
use super::level::Level;
use super::lexer::{Token, TokenKind};
use super::parser::{LineParser, Parse};
use super::problem::SyntaxProblem;
use super::tree::{Comparison, Expr, ExprKind, Logic, Operator, TimeUnit};
use crate::core::locale::{Keyword, Message};
use crate::core::source::Span;

#[derive(Clone, Copy)]
pub(super) enum Infix {
    Logic(Logic),
    Compare(Comparison),
    Arithmetic(Operator),
    Unit(TimeUnit),
}

impl Infix {
    fn level(self) -> Level {
        match self {
            Self::Logic(logic) => Level::of_logic(logic),
            Self::Compare(_) => Level::Compare,
            Self::Arithmetic(operator) => Level::of_operator(operator),
            Self::Unit(_) => Level::UNIT,
        }
    }
}

impl LineParser<'_> {
    pub(super) fn expression(&mut self) -> Parse<Expr> {
        self.above(Level::Lowest)
    }

    pub(super) fn expression_list(&mut self) -> Parse<Vec<Expr>> {
        let mut list = vec![self.expression()?];
        while self.eat(",") && !self.is_at_closing() {
            list.push(self.expression()?);
        }
        list.shrink_to_fit();
        Ok(list)
    }

    /// Whether a bracket closes next, which makes a comma before it a last one.
    pub(super) fn is_at_closing(&self) -> bool {
        matches!(self.peek(0).and_then(Token::sign), Some(")" | "]"))
    }

    /// An expression whose operators all bind more tightly than `level`.
    pub(super) fn above(&mut self, level: Level) -> Parse<Expr> {
        if self.nesting >= DEEPEST_TREE {
            return Err(too_deep(self.previous()));
        }
        self.nesting += 1;
        let expression = deeper(|| self.chain(level));
        self.nesting -= 1;
        expression
    }

    fn chain(&mut self, level: Level) -> Parse<Expr> {
        let mut left = self.operand()?;
        while let Some(infix) = self.infix(0).filter(|infix| infix.level() > level) {
            let (start, first) = (left.span, Box::new(left));
            let kind = match infix {
                Infix::Compare(_) => {
                    let mut links = Vec::new();
                    while let Some(Infix::Compare(comparison)) = self.infix(0) {
                        links.push((comparison, self.take_infix(), self.above(Level::Compare)?));
                    }
                    links.shrink_to_fit();
                    ExprKind::Compare(first, links)
                }
                Infix::Unit(unit) => {
                    self.take_infix();
                    ExprKind::Timed(first, unit)
                }
                Infix::Logic(logic) => ExprKind::Logic(first, logic, self.right_side(infix)?),
                Infix::Arithmetic(operator) => {
                    ExprKind::Binary(first, operator, self.right_side(infix)?)
                }
            };
            left = self.node(start, kind)?;
        }
        Ok(left)
    }

    fn right_side(&mut self, infix: Infix) -> Parse<Box<Expr>> {
        self.take_infix();
        self.above(infix.level()).map(Box::new)
    }

    /// What the token `ahead` means after an operand.
    pub(super) fn infix(&self, ahead: usize) -> Option<Infix> {
        Some(match (self.peek(ahead)?.sign(), self.operator_word(ahead)) {
            (_, Some(Keyword::Or)) => Infix::Logic(Logic::Or),
            (_, Some(Keyword::And)) => Infix::Logic(Logic::And),
            (Some("=" | "=="), _) => Infix::Compare(Comparison::Equal),
            (Some("<>"), _) => Infix::Compare(Comparison::Different),
            (Some("<"), _) | (_, Some(Keyword::LessThan)) => Infix::Compare(Comparison::Less),
            (Some("<="), _) | (_, Some(Keyword::AtMost)) => Infix::Compare(Comparison::AtMost),
            (Some(">"), _) | (_, Some(Keyword::GreaterThan)) => Infix::Compare(Comparison::Greater),
            (Some(">="), _) | (_, Some(Keyword::AtLeast)) => Infix::Compare(Comparison::AtLeast),
            (Some("+"), _) => Infix::Arithmetic(Operator::Add),
            (Some("-"), _) => Infix::Arithmetic(Operator::Subtract),
            (Some("*"), _) => Infix::Arithmetic(Operator::Multiply),
            (Some("/"), _) => Infix::Arithmetic(Operator::Divide),
            (_, Some(Keyword::Div)) => Infix::Arithmetic(Operator::Div),
            (_, Some(Keyword::Mod)) => Infix::Arithmetic(Operator::Mod),
            (_, Some(Keyword::Seconds)) => Infix::Unit(TimeUnit::Seconds),
            (_, Some(Keyword::Milliseconds)) => Infix::Unit(TimeUnit::Milliseconds),
            _ => return None,
        })
    }

    /// The keyword that the word `ahead` is after an operand, where a unit can stand too.
    fn operator_word(&self, ahead: usize) -> Option<Keyword> {
        let unit = Keyword::with_id(self.peek(ahead)?.word()?);
        unit.filter(|unit| matches!(unit, Keyword::Seconds | Keyword::Milliseconds))
            .or_else(|| self.keyword_at(ahead))
    }

    /// Takes an operator, and gives it as it was written.
    fn take_infix(&mut self) -> String {
        match self.operator_word(0) {
            Some(keyword) => self.take_keyword(keyword),
            None => self.next += 1,
        }
        self.text(self.previous())
    }

    /// Whether the word `ahead` is a `keyword` that stands before an operand. If the pupil has
    /// a name spelt the same, it is the keyword only where a name could not be.
    pub(super) fn is_prefix(&self, ahead: usize, keyword: Keyword) -> bool {
        let is_own =
            || self.peek(ahead).and_then(Token::word).is_some_and(|word| self.own.contains(word));
        let operand_follows = || {
            self.peek(ahead + 1).is_some_and(|token| token.sign().is_none())
                && self.infix(ahead + 1).is_none()
                && !matches!(self.keyword_at(ahead + 1), Some(Keyword::To | Keyword::By))
        };
        self.keyword_at(ahead) == Some(keyword) && (!is_own() || operand_follows())
    }

    fn eat_prefix(&mut self, keyword: Keyword) -> bool {
        self.is_prefix(0, keyword) && self.eat_keyword(keyword)
    }

    fn operand(&mut self) -> Parse<Expr> {
        let Some(token) = self.peek(0) else {
            return Err(self.unexpected(None));
        };
        if self.eat_prefix(Keyword::Not) {
            let inner = self.above(Level::Not)?;
            return self.node(token.span, ExprKind::Not(Box::new(inner)));
        }
        if self.eat("-") {
            let inner = self.above(Level::Product)?;
            return self.node(token.span, ExprKind::Negate(Box::new(inner)));
        }
        let kind = self.primary(token)?;
        let mut operand = self.node(token.span, kind)?;
        loop {
            let takes_arguments = matches!(
                operand.kind,
                ExprKind::Name(_, None) | ExprKind::Member(_, _, None) | ExprKind::New(_, _, None)
            );
            operand = match self.peek(0).and_then(Token::sign) {
                Some("(") if takes_arguments => self.call(operand)?,
                Some("[") => self.index(operand)?,
                Some(".") if self.peek(1).is_some() => self.member(operand)?,
                _ => return Ok(operand),
            };
        }
    }

    fn primary(&mut self, token: &Token) -> Parse<ExprKind> {
        if let Some(keyword) = token.name().filter(|_| self.eat_prefix(Keyword::New)) {
            return Ok(ExprKind::New(Box::new(keyword), self.name()?, None));
        }
        match &token.kind {
            TokenKind::Word(_) => Ok(ExprKind::Name(self.name()?, None)),
            TokenKind::Literal(literal) => {
                self.next += 1;
                Ok(ExprKind::Literal(literal.clone(), self.text(token.span)))
            }
            TokenKind::Sign("(") => {
                Ok(ExprKind::Bracketed(Box::new(self.enclosed(")", Self::expression)?)))
            }
            TokenKind::Sign("[") => Ok(ExprKind::List(self.enclosed_list("]")?)),
            _ => Err(self.unexpected(Some(Message::new("wanted-value")))),
        }
    }

    /// Takes an opening bracket, what `inside` reads, and the closing one.
    fn enclosed<T>(
        &mut self,
        closing: &str,
        inside: impl FnOnce(&mut Self) -> Parse<T>,
    ) -> Parse<T> {
        self.next += 1;
        let opening = self.previous();
        let contents = inside(self)?;
        match self.peek(0) {
            _ if self.eat(closing) => Ok(contents),
            Some(_) => {
                Err(self.unexpected(Some(Message::new("wanted-word").with("word", closing))))
            }
            None => {
                let problem = SyntaxProblem::Unclosed {
                    opening: self.text(opening),
                    closing: closing.to_owned(),
                };
                Err(Box::new((opening, problem)))
            }
        }
    }

    fn enclosed_list(&mut self, closing: &str) -> Parse<Vec<Expr>> {
        let is_empty = self.peek(1).is_none_or(|token| token.sign() == Some(closing));
        self.enclosed(
            closing,
            |parser| if is_empty { Ok(Vec::new()) } else { parser.expression_list() },
        )
    }

    pub(super) fn call(&mut self, callee: Expr) -> Parse<Expr> {
        let arguments = self.enclosed_list(")")?;
        self.with_arguments(callee, arguments)
    }

    pub(super) fn with_arguments(&self, callee: Expr, arguments: Vec<Expr>) -> Parse<Expr> {
        let kind = match callee.kind {
            ExprKind::Name(name, None) => ExprKind::Name(name, Some(arguments)),
            ExprKind::Member(object, name, None) => ExprKind::Member(object, name, Some(arguments)),
            ExprKind::New(keyword, name, None) => ExprKind::New(keyword, name, Some(arguments)),
            _ => return Err(Box::new((callee.span, SyntaxProblem::NotStatement))),
        };
        self.node(callee.span, kind)
    }

    pub(super) fn index(&mut self, list: Expr) -> Parse<Expr> {
        let index = self.enclosed("]", Self::expression)?;
        self.node(list.span, ExprKind::Index(Box::new(list), Box::new(index)))
    }

    pub(super) fn member(&mut self, object: Expr) -> Parse<Expr> {
        if self.peek(1).is_none() {
            return Err(self.unexpected(None));
        }
        self.next += 1;
        let name = self.name()?;
        self.node(object.span, ExprKind::Member(Box::new(object), name, None))
    }

    /// An expression that reaches from `start` to the last token taken.
    pub(super) fn node(&self, start: Span, kind: ExprKind) -> Parse<Expr> {
        let span = start.to(self.previous());
        let (depth, size) = kind
            .children()
            .fold((1, 1), |(depth, size), child| (depth.max(child.depth + 1), size + child.size));
        if depth as usize > DEEPEST_TREE {
            return Err(too_deep(self.previous()));
        }
        Ok(Expr { kind, span, depth, size })
    }
}

fn too_deep(span: Span) -> Box<(Span, SyntaxProblem)> {
    Box::new((span, SyntaxProblem::TooDeep { limit: DEEPEST_TREE }))
}
