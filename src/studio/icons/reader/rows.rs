//! Flattens a syntax tree into rows, one for each statement or line of a block.

use std::ops::Range;

use super::pieces::Reader;
use crate::core::bank::Assets;
use crate::core::locale::{Keyword, Word};
use crate::core::script::Script;
use crate::core::script::structure::{Block, Line, Simple, Statement, deeper};
use crate::studio::icons::names::Names;
use crate::studio::icons::row::{Role, Row};

pub(in crate::studio::icons) fn rows(script: &Script, names: &Names, assets: &Assets) -> Vec<Row> {
    let lines = script.file().line_index().lines();
    let mut builder = Builder { script, names, assets, lines: lines.collect(), rows: Vec::new() };
    builder.statements(&script.syntax_tree().statements, None);
    builder.fill_up_to(usize::MAX, None);
    builder.rows
}

struct Builder<'a> {
    script: &'a Script,
    names: &'a Names,
    assets: &'a Assets,
    lines: Vec<Range<usize>>,
    rows: Vec<Row>,
}

impl<'a> Builder<'a> {
    fn statements(&mut self, statements: &[Statement], parent: Option<usize>) {
        for statement in statements {
            match statement {
                Statement::Simple(line, simple) => {
                    self.push(line, parent, parent, |reader| reader.simple(simple))
                }
                Statement::Block(block) => deeper(|| self.block(block, parent)),
            }
        }
    }

    fn block(&mut self, block: &Block, parent: Option<usize>) {
        let mut own: Vec<usize> = Vec::new();
        for part in &block.parts {
            let role = if own.is_empty() { Role::Opens } else { Role::Continues };
            self.push(&part.line, parent, own.first().copied().or(parent), |reader| {
                reader.header(&part.header, role, role == Role::Opens && block.end.is_none())
            });
            own.push(self.rows.len() - 1);
            self.statements(&part.body, Some(own[0]));
        }
        if let Some(end) = &block.end {
            let last_else = own.last().copied().filter(|last| self.rows[*last].id == Keyword::Else);
            let else_line = last_else.map(|row| self.rows[row].line.start);
            let id = self.rows[own[0]].id;
            self.push(end, parent, Some(own[0]), |reader| reader.end(id, else_line));
            own.push(self.rows.len() - 1);
        }
        let statement = own[0]..self.rows.len();
        own.into_iter().for_each(|row| self.rows[row].statement = statement.clone());
    }

    /// Adds the row of a line, after those of any lines in the block `above` that the tree lacks.
    fn push(
        &mut self,
        line: &Line,
        parent: Option<usize>,
        above: Option<usize>,
        read: impl FnOnce(&mut Reader<'a>),
    ) {
        self.fill_up_to(line.span.start(), above);
        let mut reader = self.reader(line.span.range(), parent);
        read(&mut reader);
        self.rows.push(reader.finish(line.comment.as_deref()));
    }

    /// A tree leaves out an `end` or an `else` that belongs to nothing.
    fn fill_up_to(&mut self, byte: usize, parent: Option<usize>) {
        while let Some(line) = self.lines.get(self.next_line()).filter(|line| line.end < byte) {
            let text = self.script.source()[line.clone()].trim_start();
            let (start, text) = (line.end - text.len(), text.trim_end());
            let mut reader = self.reader(start..start + text.len(), parent);
            reader.simple(&if text.is_empty() {
                Simple::Blank
            } else {
                Simple::Broken(text.into())
            });
            self.rows.push(reader.finish(None));
        }
    }

    /// The index of the first line that no row has.
    fn next_line(&self) -> usize {
        self.rows.last().map_or(0, |row| row.numbers.end - 1)
    }

    fn reader(&self, code: Range<usize>, parent: Option<usize>) -> Reader<'a> {
        let (index, first) = (self.rows.len(), self.next_line());
        let last = first + self.script.source()[code.clone()].matches('\n').count();
        let row = Row {
            line: self.lines[first].start..self.lines[last].end,
            numbers: first + 1..last + 2,
            code,
            depth: parent.map_or(0, |parent| self.rows[parent].depth + 1),
            statement: index..index + 1,
            parent,
            role: Role::Blank,
            id: Word::Id("blank"),
            pieces: Default::default(),
            slots: Vec::new(),
            additions: Vec::new(),
            problems: Vec::new(),
        };
        Reader { script: self.script, names: self.names, assets: self.assets, row, inside: None }
    }
}
