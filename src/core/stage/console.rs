//! Printed lines, which scroll over the picture, and the line that the user is typing.

use std::collections::VecDeque;

use super::TEXT_FONT;
use super::journal::Journal;
use super::texts::{Align, Label, shorten};
use crate::core::bank::LARGEST_PICTURE;
use crate::core::canvas::{Canvas, Colour, Rect};

/// Everything printed is kept, so printing in an endless loop has to end.
pub(crate) const MOST_PRINTED_LINES: usize = 1_000_000;
pub(crate) const MOST_PRINTED_BYTES: usize = 64 << 20;

/// No screen shows more lines.
const KEPT_LINES: usize = (LARGEST_PICTURE / TEXT_FONT.size) as usize;
pub(crate) const LONGEST_ANSWER: usize = 1000;
const MARGIN: i32 = 4;

#[derive(Clone, Debug, Default)]
pub(crate) struct Console {
    printed: Journal,
    shown: VecDeque<String>,
    field: Option<Field>,
}

#[derive(Clone, Debug)]
struct Field {
    prompt: String,
    typed: String,
    /// Where the program wants it; with none it follows the printed lines.
    place: Option<((i32, i32), Colour)>,
}

impl Field {
    fn text(&self) -> String {
        let apart = !self.prompt.is_empty() && !self.prompt.ends_with(char::is_whitespace);
        format!("{}{}{}", self.prompt, if apart { " " } else { "" }, self.typed)
    }
}

impl Console {
    /// Prints a line, unless that would pass a limit.
    pub(crate) fn print(&mut self, line: String) -> bool {
        let fits = self.printed.len() < MOST_PRINTED_LINES
            && self.printed.bytes() + line.len() <= MOST_PRINTED_BYTES;
        if fits {
            self.show(&line);
            self.printed.push(line);
        }
        fits
    }

    /// Shows a line without counting it as printed.
    pub(crate) fn show(&mut self, line: &str) {
        if self.shown.len() == KEPT_LINES {
            self.shown.pop_front();
        }
        self.shown.push_back(shorten(line));
    }

    /// The printed lines from the one numbered `first`, counted from 0.
    pub(crate) fn printed(&self, first: usize) -> impl Iterator<Item = &str> {
        self.printed.since(first)
    }

    pub(crate) fn printed_count(&self) -> usize {
        self.printed.len()
    }

    /// What a clone takes: the shown lines, and about as much for the last page of printed ones.
    pub(super) fn bytes(&self) -> usize {
        2 * self.shown.iter().map(|line| 2 * size_of::<String>() + line.len()).sum::<usize>()
            + self.printed.len() / 32
    }

    pub(super) fn clear(&mut self) {
        self.shown.clear();
    }

    pub(crate) fn open_field(&mut self, prompt: &str, place: Option<((i32, i32), Colour)>) {
        self.field = Some(Field { prompt: shorten(prompt), typed: String::new(), place });
    }

    /// The question that waits for a typed answer, if one does.
    pub(crate) fn prompt(&self) -> Option<&str> {
        self.field.as_ref().map(|field| field.prompt.as_str())
    }

    pub(crate) fn field_place(&self) -> Option<((i32, i32), Colour)> {
        self.field.as_ref()?.place
    }

    pub(super) fn placed_question(&self) -> Option<Label> {
        let (point, colour) = self.field_place()?;
        Some(Label::new(&self.field.as_ref()?.text(), point, Align::Left, TEXT_FONT.size, colour))
    }

    pub(crate) fn type_letter(&mut self, letter: char) {
        if let Some(field) =
            self.field.as_mut().filter(|field| field.typed.chars().count() < LONGEST_ANSWER)
        {
            field.typed.push(letter);
        }
    }

    pub(crate) fn erase_letter(&mut self) {
        if let Some(field) = &mut self.field {
            field.typed.pop();
        }
    }

    /// Takes the answer. A question among the printed lines stays there with it.
    pub(crate) fn close_field(&mut self) -> String {
        let Some(field) = self.field.take() else {
            return String::new();
        };
        if field.place.is_none() {
            self.show(&field.text());
        }
        field.typed
    }

    /// The last lines that fit the screen, each with its rows after wrapping.
    fn visible(&self, screen: Rect) -> Vec<(String, Vec<String>)> {
        let mut room = (screen.height / TEXT_FONT.line_height()).max(1) as usize;
        let typing = self.field.iter().filter(|field| field.place.is_none()).map(Field::text);
        let mut lines = Vec::new();
        for line in typing.chain(self.shown.iter().rev().cloned()) {
            let rows = TEXT_FONT.wrap(&line, screen.width - 2 * MARGIN);
            let rows: Vec<_> = rows[rows.len().saturating_sub(room)..]
                .iter()
                .map(|row| (*row).to_owned())
                .collect();
            room -= rows.len();
            lines.push((line, rows));
            if room == 0 {
                break;
            }
        }
        lines.reverse();
        lines
    }

    pub(super) fn legible(&self, screen: Rect) -> Vec<String> {
        let placed = self.field.iter().filter(|field| field.place.is_some()).map(Field::text);
        let lines = self.visible(screen).into_iter().map(|(line, _)| line).chain(placed);
        lines.filter(|line| !line.trim().is_empty()).collect()
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, frame: u64) {
        let height = TEXT_FONT.line_height();
        let mut cursor = (MARGIN, 0, Colour::WHITE);
        let rows = self.visible(canvas.bounds()).into_iter().flat_map(|(_, rows)| rows);
        for (y, row) in (1..).step_by(height as usize).zip(rows) {
            if !row.is_empty() {
                canvas.tint_rect(
                    Rect::new(0, y, TEXT_FONT.width(&row) + 2 * MARGIN, height),
                    Colour::BLACK,
                    170,
                );
            }
            cursor = (canvas.text(&row, MARGIN, y, TEXT_FONT, Colour::WHITE), y, Colour::WHITE);
        }
        let Some(field) = &self.field else { return };
        if let Some(((x, y), colour)) = field.place {
            cursor = (canvas.text(&field.text(), x, y, TEXT_FONT, colour), y, colour);
        }
        // Lit for most of each second, so that a picture of the screen usually has it.
        if frame % 60 < 45 {
            canvas.fill_rect(Rect::new(cursor.0, cursor.1 + 1, 2, height - 2), cursor.2);
        }
    }
}
