//! A board as text: 8 rows of 8 characters.

use std::fmt;

use super::board::{Board, Piece};
use super::square::{Square, Squares};
use crate::core::locale::{Message, check_length, is_invisible, problems};

const SYMBOLS: &str = ".MSTLmstl";

problems! {
    /// Why a text is not a board.
    enum Unreadable {
        NoBoard = "chess-no-board",
        Rows { found: usize } = "chess-rows",
        Columns { found: usize } = "chess-columns",
        Symbol { found: String } = "chess-symbol",
        Missing { piece: &'static str } = "chess-missing",
        Twice { piece: &'static str } = "chess-twice",
    }
}

/// A line without what people and spreadsheets put between squares. Word joins three dots.
fn squeezed(line: &str) -> String {
    let is_filler = |c: char| c.is_whitespace() || is_invisible(c) || ",;|\"".contains(c);
    line.replace(is_filler, "").replace('…', "...")
}

/// Whether a line is meant as a row, if a mistyped one, and not as a title or a note.
fn is_meant_as_row(line: &str) -> bool {
    let (length, dots) = (line.chars().count(), line.matches('.').count());
    dots >= 4 && 2 * dots >= length || length >= 7 && line.chars().all(|c| SYMBOLS.contains(c))
}

fn check_row(row: &str) -> Result<(), Unreadable> {
    match row.chars().find(|c| !SYMBOLS.contains(*c)) {
        Some(stray) => Err(Unreadable::Symbol { found: stray.to_string() }),
        None if row.len() != 8 => Err(Unreadable::Columns { found: row.len() }),
        None => Ok(()),
    }
}

impl Board {
    /// Reads a board in either case, with any spacing, and with any text above and below it.
    pub(crate) fn parse(text: &str) -> Result<Self, Message> {
        check_length(text.len())?;
        let lines = (1..).zip(text.lines().map(squeezed)).filter(|(_, line)| !line.is_empty());
        let mut rows: Vec<_> = lines.skip_while(|(_, line)| !is_meant_as_row(line)).collect();
        let last = rows.iter().rposition(|(_, line)| is_meant_as_row(line));
        rows.truncate(last.ok_or(Unreadable::NoBoard)? + 1);
        for (number, row) in &rows {
            check_row(row).map_err(|problem| Message::from(problem).on_line(*number))?;
        }
        if rows.len() != 8 {
            return Err(Unreadable::Rows { found: rows.len() }.into());
        }
        let symbols: String = rows.iter().map(|(_, row)| row.to_ascii_uppercase()).collect();
        let optional = |piece: Piece| {
            let mut places = symbols.match_indices(piece.letter());
            match (places.next(), places.next()) {
                (first, None) => Ok(first.map(|(index, _)| Square::from_bits(index as u64))),
                _ => Err(Unreadable::Twice { piece: piece.letter() }),
            }
        };
        let needed = |piece| optional(piece)?.ok_or(Unreadable::Missing { piece: piece.letter() });
        Ok(Self {
            lone: needed(Piece::Lone)?,
            king: needed(Piece::King)?,
            rook: optional(Piece::Rook)?,
            bishop: optional(Piece::Bishop)?,
        })
    }
}

/// The 8 rows, with no line's end after the last.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Squares::ALL.into_iter().try_for_each(|square| {
            let gap = if square.column() == 0 && square.row() > 0 { "\n" } else { "" };
            write!(f, "{gap}{}", self.piece_on(square).map_or(".", Piece::letter))
        })
    }
}
