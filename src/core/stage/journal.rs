//! A list of lines that only grows, and is cheap to clone however long it is.

use std::sync::Arc;

const LINES_IN_PAGE: usize = 256;

#[derive(Clone, Debug, Default)]
pub(super) struct Journal {
    /// Clones share the pages; only the last is ever copied.
    pages: Vec<Arc<Vec<String>>>,
    lines: usize,
    bytes: usize,
}

impl Journal {
    pub(super) fn push(&mut self, line: String) {
        self.bytes += line.len();
        self.lines += 1;
        match self.pages.last_mut().filter(|page| page.len() < LINES_IN_PAGE) {
            Some(page) => Arc::make_mut(page).push(line),
            None => self.pages.push(Arc::new(vec![line])),
        }
    }

    pub(super) fn len(&self) -> usize {
        self.lines
    }

    pub(super) fn bytes(&self) -> usize {
        self.bytes
    }

    /// The lines from the one numbered `first`, counted from 0.
    pub(super) fn since(&self, first: usize) -> impl Iterator<Item = &str> {
        let pages = self.pages.iter().skip(first / LINES_IN_PAGE);
        pages.flat_map(|page| page.iter()).skip(first % LINES_IN_PAGE).map(String::as_str)
    }
}
