//! Parses one line as a statement, a block's header or an `end`.
//!
//! A word is a keyword only where one fits, so `konec = 5` assigns and `konec` closes a block.

use super::detect;
use super::level::Level;
use super::lexer::{Token, TokenKind};
use super::parser::{LineParser, Parse, quoted};
use super::problem::SyntaxProblem;
use super::tree::{Expr, ExprKind, Header, Line, Literal, Operator, Simple, Trigger};
use crate::core::locale::{Keyword, Language, Message};
use crate::core::script::mending::Mender;
use crate::core::script::report::Diagnostics;

pub(super) enum Parsed {
    Simple(Simple),
    Header(Header),
    End,
}

impl LineParser<'_> {
    pub(super) fn parse(mut self, diagnostics: &mut Diagnostics) -> (Line, Parsed) {
        let (span, tokens) = (self.line.code, &self.line.tokens);
        let comment = self.line.comment.map(|span| self.text(span));
        let keyword = self.statement_keyword();
        let parsed = self.whole_line(keyword).unwrap_or_else(|error| {
            // A stray character is the likelier cause than whatever the parser tripped over.
            let stray = tokens.iter().find_map(|token| match &token.kind {
                TokenKind::Wrong(flaw) => Some((token.span, flaw.problem())),
                _ => None,
            });
            let (at, problem) = stray.unwrap_or(*error);
            let fix = problem.fix(Mender { source: self.source, words: self.words }, at, span);
            diagnostics.mend(at, problem, fix);
            match keyword {
                Some(Keyword::End) => Parsed::End,
                Some(keyword) if keyword == Keyword::Else || keyword.opens_block() => {
                    Parsed::Header(Header::Broken(keyword, self.text(span)))
                }
                _ => Parsed::Simple(Simple::Broken(self.text(span))),
            }
        });
        let spread =
            Some(&self.source[span.range()]).filter(|code| code.contains('\n')).map(Box::from);
        (Line { span, indent: self.line.indent, comment, spread }, parsed)
    }

    pub(super) fn parses(mut self) -> bool {
        self.whole_line(self.statement_keyword()).is_ok()
    }

    /// The keyword that the line starts with, if a keyword fits there.
    pub(super) fn statement_keyword(&self) -> Option<Keyword> {
        let word = self.peek(0)?.word()?;
        let own = self.own.contains(word);
        let is_variable = self.peek(1).is_some_and(|second| match second.sign() {
            Some("=" | "+=" | "-=" | "*=" | "/=" | ".") => true,
            Some("[") => own && !second.spaced,
            _ => false,
        });
        if detect::language_code(&self.line.tokens)
            .is_some_and(|code| !own || Language::from_code(code).is_some())
        {
            return Some(Keyword::Language);
        }
        let keyword = self.words.keyword(word).filter(|_| !is_variable)?;
        let is_hidden = match keyword {
            // These are everyday names, and no variable can be followed by a word or a text.
            Keyword::When | Keyword::Start | Keyword::Use => {
                own && (self.own.helpers.contains(word)
                    || self.peek(1).is_none_or(|next| next.sign().is_some()))
            }
            _ => own,
        };
        (keyword.is_reserved() || keyword.starts_statement() && !is_hidden).then_some(keyword)
    }

    fn whole_line(&mut self, keyword: Option<Keyword>) -> Parse<Parsed> {
        if let Some(keyword) = keyword {
            self.take_keyword(keyword);
        }
        let parsed = match keyword {
            None if self.at_end() => Parsed::Simple(Simple::Blank),
            None if self.is_wait_until() => {
                let wait = self.name()?;
                self.take_keyword(Keyword::Until);
                Parsed::Simple(Simple::WaitUntil(wait, self.expression()?))
            }
            None => Parsed::Simple(self.assignment_or_call()?),
            Some(Keyword::Start) => {
                let wanted = || self.unexpected(Some(Message::new("wanted-helper")));
                let first =
                    self.peek(0).filter(|first| first.word().is_some()).ok_or_else(wanted)?;
                match self.assignment_or_call()? {
                    Simple::Call(call) => Parsed::Simple(Simple::Start(call)),
                    _ => return Err(Box::new((first.span, SyntaxProblem::NotStatement))),
                }
            }
            Some(Keyword::Use) => {
                let Some(TokenKind::Literal(Literal::Text(_))) = self.peek(0).map(|it| &it.kind)
                else {
                    return Err(self.unexpected(Some(Message::new("wanted-file"))));
                };
                Parsed::Simple(Simple::Use(self.above(Level::Atom)?))
            }
            Some(Keyword::End) => Parsed::End,
            Some(Keyword::Language) => Parsed::Simple(self.language()?),
            Some(Keyword::Break) => Parsed::Simple(Simple::Break),
            Some(Keyword::Continue) => Parsed::Simple(Simple::Continue),
            Some(Keyword::Return) => Parsed::Simple(Simple::Return(
                (!self.at_end()).then(|| self.expression()).transpose()?,
            )),
            Some(keyword @ (Keyword::Local | Keyword::Global)) => {
                let name = self.name()?;
                let value = self.eat("=").then(|| self.expression()).transpose()?;
                Parsed::Simple(if keyword == Keyword::Local {
                    Simple::Local(name, value)
                } else {
                    Simple::Global(name, value)
                })
            }
            Some(Keyword::Const) => {
                let name = self.name()?;
                self.expect("=")?;
                Parsed::Simple(Simple::Const(name, self.expression()?))
            }
            Some(keyword) => Parsed::Header(self.header(keyword)?),
        };
        if self.at_end() { Ok(parsed) } else { Err(self.unexpected(None)) }
    }

    fn language(&mut self) -> Parse<Simple> {
        let code = self.name()?;
        let unknown =
            || Box::new((code.span, SyntaxProblem::UnknownLanguage { found: code.text.clone() }));
        Language::from_code(&code.folded).map(Simple::Language).ok_or_else(unknown)
    }

    fn header(&mut self, keyword: Keyword) -> Parse<Header> {
        Ok(match keyword {
            Keyword::Repeat
                if self.line.tokens.len() == 2 && self.eat_keyword(Keyword::Forever) =>
            {
                Header::Forever
            }
            Keyword::Repeat => Header::Repeat(self.expression()?),
            Keyword::While => Header::While(self.expression()?),
            Keyword::If => Header::If(self.expression()?),
            Keyword::Else if self.eat_keyword(Keyword::If) => Header::ElseIf(self.expression()?),
            Keyword::Else => Header::Else,
            Keyword::For => self.for_header()?,
            Keyword::Object => Header::Object(self.name()?),
            Keyword::When => self.when_header()?,
            _ => self.helper_header()?,
        })
    }

    /// Whether the word `ahead` is the built-in one with this id.
    fn is_word(&self, ahead: usize, id: &str) -> bool {
        self.peek(ahead).and_then(Token::word).and_then(|word| self.words.id(word)) == Some(id)
    }

    fn is_wait_until(&self) -> bool {
        self.is_word(0, "wait") && self.is_prefix(1, Keyword::Until)
    }

    fn when_header(&mut self) -> Parse<Header> {
        if self.at_end() {
            return Err(self.unexpected(Some(Message::new("wanted-event"))));
        }
        // In `when key = 5` the word is a variable, but in `when clicked a` the `a` is no operator.
        let is_name = self.peek(1).is_some_and(|next| next.word().is_some())
            && self.peek(2).is_none_or(|next| matches!(next.sign(), Some("," | "." | "[")));
        let is_operand = self.infix(1).is_some() && !is_name
            || self.peek(1).is_some_and(|next| next.sign() == Some("."));
        let trigger = self.keyword_at(0).and_then(Trigger::of).filter(|_| !is_operand);
        if let Some((trigger, keyword)) = trigger.and_then(|it| Some((it, it.keyword()?))) {
            self.take_keyword(keyword);
            let has_value =
                trigger != Trigger::Click && (trigger != Trigger::Key || !self.at_end());
            return Ok(Header::When(trigger, has_value.then(|| self.expression()).transpose()?));
        }
        let is_bare = self.peek(1).is_some_and(|next| next.sign() != Some("("));
        let condition = match self.is_word(0, "touching") && is_bare && !is_operand {
            true => {
                let name = self.name()?;
                let (callee, sprites) =
                    (self.node(name.span, ExprKind::Name(name, None))?, self.expression_list()?);
                self.with_arguments(callee, sprites)?
            }
            false => self.expression()?,
        };
        Ok(Header::When(Trigger::Condition, Some(condition)))
    }

    fn for_header(&mut self) -> Parse<Header> {
        let counter = self.name()?;
        if self.eat_keyword(Keyword::In) {
            return Ok(Header::Each { counter, list: self.expression()? });
        }
        let mut after = |keyword: Keyword| {
            if !self.eat_keyword(keyword) {
                return Err(self.unexpected(Some(quoted(self.words.spell(keyword.id())))));
            }
            self.expression().map(Box::new)
        };
        let (from, to) = (after(Keyword::From)?, after(Keyword::To)?);
        let by =
            self.eat_keyword(Keyword::By).then(|| self.expression().map(Box::new)).transpose()?;
        Ok(Header::Count { counter, from, to, by })
    }

    fn helper_header(&mut self) -> Parse<Header> {
        let name = self.name()?;
        let bracketed = self.eat("(");
        let mut parameters = Vec::new();
        if self.peek(0).is_some_and(|token| token.sign() != Some(")")) {
            parameters.push(self.name()?);
            while self.eat(",") && !self.is_at_closing() {
                parameters.push(self.name()?);
            }
        }
        if bracketed {
            self.expect(")")?;
        }
        Ok(Header::Helper { name, parameters })
    }

    fn assignment_or_call(&mut self) -> Parse<Simple> {
        let first = &self.line.tokens[self.next];
        let Some(word) = first.word() else {
            return Err(Box::new((first.span, SyntaxProblem::NotStatement)));
        };
        // `x [0] = 1` sets an element, though `print [0] = x` prints a comparison.
        let assigns = self.own.contains(word)
            && self.line.tokens.iter().any(|token| token.sign() == Some("="));
        let name = self.name()?;
        let mut target = self.node(name.span, ExprKind::Name(name, None))?;
        while let Some(token) = self.peek(0) {
            target = match token.sign() {
                Some(".") => self.member(target)?,
                Some("[") if !token.spaced || assigns => self.index(target)?,
                Some("(") if self.brackets_hold_arguments() => self.call(target)?,
                _ => break,
            };
        }
        let operator = match self.peek(0).and_then(Token::sign) {
            Some("=") => None,
            Some("+=") => Some(Operator::Add),
            Some("-=") => Some(Operator::Subtract),
            Some("*=") => Some(Operator::Multiply),
            Some("/=") => Some(Operator::Divide),
            _ => return self.call_statement(target),
        };
        if !matches!(
            target.kind,
            ExprKind::Name(_, None) | ExprKind::Member(_, _, None) | ExprKind::Index(..)
        ) {
            return Err(Box::new((target.span, SyntaxProblem::NotAssignable)));
        }
        self.next += 1;
        Ok(Simple::Assign { target, operator, value: self.expression()? })
    }

    /// Whether the `(` ahead holds all the arguments, as in `put(1, 2, 3)`, and does not only
    /// start the first one, as in `print (1 + 2) * 3`.
    fn brackets_hold_arguments(&self) -> bool {
        let rest = &self.line.tokens[self.next..];
        let (mut depth, mut has_comma) = (0, false);
        let close = rest.iter().position(|token| {
            match token.sign() {
                Some("(" | "[") => depth += 1,
                Some(")" | "]") => depth -= 1,
                Some(",") => has_comma |= depth == 1,
                _ => {}
            }
            depth == 0
        });
        let Some(close) = close else { return true };
        let goes_on =
            rest.get(close + 1).is_some_and(|after| !matches!(after.sign(), Some("." | "[" | "=")));
        has_comma || close == 1 || !rest[0].spaced && !goes_on
    }

    fn call_statement(&mut self, callee: Expr) -> Parse<Simple> {
        if let Some(token) = self.peek(0).filter(|token| token.sign() == Some("==")) {
            let problem = SyntaxProblem::UseInstead { found: "==".into(), instead: "=".into() };
            return Err(Box::new((token.span, problem)));
        }
        match callee.kind {
            ExprKind::Name(_, None) | ExprKind::Member(_, _, None) if !self.at_end() => {
                let arguments = self.expression_list()?;
                self.with_arguments(callee, arguments).map(Simple::Call)
            }
            ExprKind::Name(..) | ExprKind::Member(..) => Ok(Simple::Call(callee)),
            _ => Err(Box::new((callee.span, SyntaxProblem::NotStatement))),
        }
    }
}
