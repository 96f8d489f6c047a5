//! Nests parsed lines into blocks. Indentation means nothing, except that when an `end` is
//! missing it tells which block to blame.

use super::depth::DEEPEST_TREE;
use super::line::Parsed;
use super::problem::SyntaxProblem;
use super::tree::{Block, Header, Line, Part, Simple, Statement};
use crate::core::locale::Keyword;
use crate::core::run::Fix;
use crate::core::script::mending::Mender;
use crate::core::script::report::Diagnostics;

struct Nester<'a> {
    top: Vec<Statement>,
    /// The parts so far of each block that is open, the outermost first.
    open: Vec<Vec<Part>>,
    missing_ends: usize,
    mender: Mender<'a>,
    diagnostics: &'a mut Diagnostics,
}

/// Takes the lines one at a time, so that they are never all kept beside the tree.
pub(super) fn nest(
    mut next_line: impl FnMut(&mut Diagnostics) -> Option<(Line, Parsed)>,
    missing_ends: usize,
    mender: Mender<'_>,
    diagnostics: &mut Diagnostics,
) -> Vec<Statement> {
    let mut nester =
        Nester { top: Vec::new(), open: Vec::new(), missing_ends, mender, diagnostics };
    let mut has_code = false;
    while let Some((line, parsed)) = next_line(nester.diagnostics) {
        let is_blank = matches!(parsed, Parsed::Simple(Simple::Blank));
        match parsed {
            Parsed::Simple(simple) => {
                if has_code && matches!(simple, Simple::Language(_)) {
                    let word = nester.word(Keyword::Language);
                    nester.diagnostics.error(line.span, SyntaxProblem::LateLanguage { word });
                }
                nester.push(Statement::Simple(line, simple));
            }
            Parsed::End => nester.end(line),
            Parsed::Header(header) if header.keyword() == Keyword::Else => {
                nester.next_part(line, header)
            }
            Parsed::Header(_) if nester.open.len() == DEEPEST_TREE => {
                nester.diagnostics.error(line.span, SyntaxProblem::TooDeep { limit: DEEPEST_TREE });
                return Vec::new();
            }
            Parsed::Header(header) => nester.begin(line, header),
        }
        has_code |= !is_blank;
    }
    while !nester.open.is_empty() {
        nester.close(None);
    }
    nester.top
}

impl Nester<'_> {
    fn word(&self, keyword: Keyword) -> String {
        self.mender.words.spell(keyword.id()).to_owned()
    }

    fn push(&mut self, statement: Statement) {
        match self.open.last_mut().and_then(|parts| parts.last_mut()) {
            // Most bodies are short, and a vector would start with room for four.
            Some(part) if part.body.is_empty() => part.body = vec![statement],
            Some(part) => part.body.push(statement),
            None => self.top.push(statement),
        }
    }

    fn begin(&mut self, line: Line, header: Header) {
        if header.is_definition() {
            let is_method = |block: &Part| {
                header.keyword() == Keyword::Helper && block.header.keyword() == Keyword::Object
            };
            self.close_forgotten(|block| {
                !is_method(block) || block.line.indent >= line.indent && block.body.len() > 1
            });
        }
        self.open.push(vec![Part { line, header, body: Vec::new() }]);
    }

    fn next_part(&mut self, line: Line, header: Header) {
        self.close_forgotten_inside(&line);
        let (word, block) = (self.word(Keyword::Else), self.word(Keyword::If));
        let Some(parts) =
            self.open.last_mut().filter(|parts| parts[0].header.keyword() == Keyword::If)
        else {
            return self.diagnostics.error(line.span, SyntaxProblem::StrayElse { word, block });
        };
        if parts.last().is_some_and(|part| matches!(part.header, Header::Else)) {
            self.diagnostics.error(line.span, SyntaxProblem::SecondElse { word });
        }
        parts.push(Part { line, header, body: Vec::new() });
    }

    fn end(&mut self, line: Line) {
        self.close_forgotten_inside(&line);
        if self.open.is_empty() {
            let end = self.word(Keyword::End);
            return self.diagnostics.mend(
                line.span,
                SyntaxProblem::StrayEnd { end },
                [self.mender.delete(line.span)],
            );
        }
        self.close(Some(line));
    }

    /// Closes the blocks that are indented more than `line`, if an outer one lines up with it.
    fn close_forgotten_inside(&mut self, line: &Line) {
        if self.missing_ends > 0
            && self.open.last().is_some_and(|parts| parts[0].line.indent > line.indent)
            && self.open.iter().any(|parts| parts[0].line.indent == line.indent)
        {
            self.close_forgotten(|block| block.line.indent > line.indent);
        }
    }

    fn close_forgotten(&mut self, is_forgotten: impl Fn(&Part) -> bool) {
        while self.missing_ends > 0 && self.open.last().is_some_and(|parts| is_forgotten(&parts[0]))
        {
            self.missing_ends -= 1;
            self.close(None);
        }
    }

    fn close(&mut self, end: Option<Line>) {
        let Some(mut parts) = self.open.pop() else { return };
        parts.shrink_to_fit();
        parts.iter_mut().for_each(|part| part.body.shrink_to_fit());
        if end.is_none() {
            let (block, end) = (self.word(parts[0].header.keyword()), self.word(Keyword::End));
            let fix = (!self.diagnostics.is_full()).then(|| self.missing_end(&parts));
            self.diagnostics.mend(
                parts[0].line.span,
                SyntaxProblem::MissingEnd { block, end },
                fix,
            );
        }
        self.push(Statement::Block(Block { parts, end }));
    }

    /// Puts `end` where the indentation ends, as Python has it, or else after the block's last line.
    fn missing_end(&self, parts: &[Part]) -> Fix {
        let (header, part) = (&parts[0].line, &parts[parts.len() - 1]);
        let (mut lines, mut pending) = (Vec::new(), Vec::from_iter(&part.body));
        while let Some(statement) = pending.pop() {
            match statement {
                Statement::Simple(_, Simple::Blank) => {}
                Statement::Simple(line, _) => lines.push(line),
                Statement::Block(block) => {
                    lines.extend(block.parts.iter().map(|part| &part.line).chain(&block.end));
                    pending.extend(block.parts.iter().flat_map(|part| &part.body));
                }
            }
        }
        lines.sort_by_key(|line| line.span);
        let indented = lines.iter().take_while(|line| line.indent > header.indent).last();
        let last = indented.or(lines.last()).map_or(part.line.span, |line| line.span);
        self.mender.add_line(last, self.mender.margin(header.span), &self.word(Keyword::End))
    }
}
