//! Where a place in a program's text lies among its blocks.

use std::ops::Range;

use super::Script;
use super::syntax::{Simple, Statement};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Caret {
    pub(crate) byte: usize,
    /// The byte at which the innermost block around it starts, and the bytes inside that.
    pub(crate) header: Option<usize>,
    pub(crate) body: Range<usize>,
    /// The block has no statement yet.
    pub(crate) is_empty: bool,
}

impl Script {
    pub(crate) fn caret(&self, byte: usize) -> Caret {
        let mut caret = Caret { byte, header: None, body: 0..usize::MAX, is_empty: false };
        let mut statements = &self.tree.statements[..];
        'inwards: loop {
            for statement in statements {
                let Statement::Block(block) = statement else { continue };
                let closings = block.parts.iter().skip(1).map(|part| &part.line).chain(&block.end);
                for (part, closing) in block.parts.iter().zip(closings) {
                    if part.line.span.start() < byte && byte <= closing.span.start() {
                        (caret.header, caret.body) = (
                            Some(part.line.span.start()),
                            part.line.span.end()..closing.span.start(),
                        );
                        caret.is_empty = part
                            .body
                            .iter()
                            .all(|it| matches!(it, Statement::Simple(_, Simple::Blank)));
                        statements = &part.body;
                        continue 'inwards;
                    }
                }
            }
            return caret;
        }
    }
}
