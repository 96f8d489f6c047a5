//! The class's table, and beside it one pupil's work with the points that the teacher enters.

use std::sync::Arc;

use super::question;
use crate::classroom::{Answer, Gradebook, Mark, Row, Status, Stills};
use crate::core::canvas::{Canvas, Rect};
use crate::core::locale::Message;
use crate::project::Refusal;
use crate::studio::debugger::Start;
use crate::studio::route::{Go, Origin, Route};
use crate::studio::{code, marks};
use crate::ui::theme::{self, BODY, BUTTON, GAP, HEADING, NOTE, STRONG};
use crate::ui::{Action, Align, Icon, Key, Look, Scroll, Ui};

const RUN: Action = Action::new("grading-run", Icon::PLAY).key(Key::Enter);
const FEWER: Action = Action::new("grading-fewer", Icon::MINUS);
const MORE: Action = Action::new("grading-more", Icon::PLUS);
const FULL: Action = Action::new("grading-full", Icon::TICK);

const ROW: i32 = 32;
const POINTS_COLUMN: i32 = 76;
const RESULT_COLUMN: i32 = 170;
const NOTES_COLUMN: i32 = 28;

pub(super) struct Table {
    /// A report that is being saved has it too.
    pub(super) book: Arc<Gradebook>,
    chosen: usize,
    /// The chosen row's pictures, unpacked, with the ids of their captions.
    pictures: Vec<(Canvas, &'static str)>,
    rows: Scroll,
    work: Scroll,
    /// The chosen row has yet to be brought into view.
    is_new: bool,
    /// Where the list and the work take turns, it is the work's.
    shows_work: bool,
}

/// What the table cannot do by itself.
#[expect(clippy::large_enum_variant, reason = "one is made for a click, and none is kept")]
pub(super) enum Request {
    Go(Go),
    /// To grade again with this said.
    Answer(Answer),
}

/// What the teacher has asked for in a pupil's work.
enum Wish {
    /// The run that a part failed in, or with none the pupil's program as a whole.
    Run(Option<usize>),
    Points(usize, Option<u32>),
    Answer(Answer),
}

impl Table {
    /// It opens at the pupil with this title, or at the row that theirs has been joined to.
    pub(super) fn new(book: Gradebook, title: Option<&str>) -> Self {
        let chosen =
            book.rows.iter().position(|row| title.is_some_and(|title| row.pupil.is(title)));
        let (rows, work) = (Scroll::default(), Scroll::default());
        let mut table = Self {
            book: Arc::new(book),
            chosen: 0,
            pictures: Vec::new(),
            rows,
            work,
            is_new: true,
            shows_work: false,
        };
        table.choose(chosen.unwrap_or(0));

        table
    }

    /// The title of the pupil whose work is shown.
    pub(super) fn shown(&self) -> Option<String> {
        self.book.rows.get(self.chosen).map(|row| row.pupil.title.clone())
    }

    /// Goes back to the list, and says whether the work had its place.
    pub(super) fn leave_work(&mut self, ui: &Ui<'_>) -> bool {
        std::mem::take(&mut self.shows_work) && !ui.is_wide()
    }

    fn choose(&mut self, index: usize) {
        let pictures =
            self.book.rows.get(index).and_then(stills).into_iter().flat_map(Stills::captioned);
        self.pictures = pictures.map(|(still, caption)| (still.canvas(), caption)).collect();
        (self.chosen, self.work) = (index, Scroll::default());
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui<'_>,
        mut desk: Rect,
    ) -> Result<Option<Request>, Message> {
        if ui.is_wide() {
            self.list(ui, desk.cut_left((desk.width * 2 / 5).max(440)));
            desk.cut_left(GAP);
        } else if !self.shows_work {
            self.list(ui, desk);
            return Ok(None);
        }
        match self.work(ui, desk) {
            Some(Wish::Run(part)) => self.open(part).map(|go| Some(Request::Go(go))),
            Some(Wish::Answer(answer)) => Ok(Some(Request::Answer(answer))),
            Some(Wish::Points(part, points)) => {
                let book =
                    Arc::get_mut(&mut self.book).ok_or_else(|| Message::new("grading-busy"))?;
                book.set_manual(self.chosen, part, points).map(|()| None)
            }
            None => Ok(None),
        }
    }

    fn list(&mut self, ui: &mut Ui<'_>, area: Rect) {
        ui.card(area);
        let (mut inside, book) = (area.inset(6), &self.book);
        let summary = book.summary();
        let place = inside.cut_bottom(ui.paragraph_height(&summary, inside.width - GAP, NOTE) + 4);
        ui.paragraph(&summary, place.padded(GAP / 2, 2), NOTE);
        let arrow = isize::from(ui.key(Key::Down)) - isize::from(ui.key(Key::Up));
        let mut chosen =
            self.chosen.saturating_add_signed(arrow).min(book.rows.len().saturating_sub(1));
        let side = ui.target(ROW);
        if arrow != 0 {
            self.rows.reveal(chosen as i32 * side, side);
        }
        if std::mem::take(&mut self.is_new) {
            self.rows.follow(chosen as i32 * side, side);
        }
        self.rows.show(ui, inside, |ui, mut page| {
            for (index, row) in book.rows.iter().enumerate() {
                let mut place = page.cut_top(side);
                if place.intersect(inside).area() == 0 {
                    continue;
                }
                if index == self.chosen || ui.hovered(place) || index % 2 == 1 {
                    ui.rounded(
                        place,
                        6,
                        if index == self.chosen { theme::SELECTED } else { theme::SHADE },
                    );
                }
                ui.landmark(&format!("grading-row {index}"), place);
                if ui.clicked(place) {
                    (chosen, self.shows_work) = (index, true);
                }
                let (notes, sign) = (book.notes(row), place.cut_right(NOTES_COLUMN));
                if !notes.is_empty() {
                    ui.rounded(
                        sign.centred(20, 20),
                        10,
                        if row.flags.is_empty() { theme::FAINT } else { theme::WARNING },
                    );
                    ui.label(
                        if row.flags.is_empty() { "?" } else { "!" },
                        sign,
                        STRONG.coloured(theme::PAPER),
                        Align::Centre,
                    );
                    ui.tip(sign, |_| notes.join("\n"));
                }
                let colour = match row.status {
                    Status::Passed => theme::GO,
                    Status::Partial => theme::WARNING,
                    Status::Manual | Status::Missing => theme::FAINT,
                    _ => theme::ERROR,
                };
                let has_result = area.width >= 400;
                if has_result {
                    ui.value(
                        &ui.word(&row.status.message()),
                        place.cut_right(RESULT_COLUMN).padded(GAP / 2, 0),
                        BODY.coloured(colour),
                    );
                }
                ui.value(
                    &format!("{}/{}", row.shown_points(), book.max_points()),
                    place.cut_right(POINTS_COLUMN),
                    if has_result { STRONG } else { STRONG.coloured(colour) },
                );
                ui.value(&row.pupil.title, place.padded(GAP / 2, 0), BODY);
            }
            book.rows.len() as i32 * side
        });
        if chosen != self.chosen {
            self.choose(chosen);
        }
    }

    fn work(&mut self, ui: &mut Ui<'_>, area: Rect) -> Option<Wish> {
        ui.card(area);
        let (book, row, mut inside) = (&self.book, self.book.rows.get(self.chosen)?, area.inset(6));
        let mut top = inside.cut_top(BUTTON + 6).cut_top(BUTTON);
        let runs = !matches!(row.status, Status::Broken | Status::Unreadable | Status::Missing);
        let mut wish = ui
            .sparing_right(&mut top, RESULT_COLUMN, RUN, Look::Go.usable_if(runs))
            .then_some(Wish::Run(None));
        ui.value(&row.pupil.title, top.padded(GAP / 2, 0), HEADING);
        self.work.show(ui, inside, |ui, mut page| {
            let (top, unread) = (page.y, row.marked.as_ref().err().map(|problem| ui.word(problem)));
            ui.value(&row.file, page.cut_top(26).padded(GAP / 2, 0), NOTE);
            for note in unread.into_iter().chain(book.notes(row)) {
                page.cut_top(ui.paragraph(
                    &note,
                    page.padded(GAP / 2, 0),
                    BODY.coloured(theme::WARNING),
                ));
            }
            let corrections = book.corrections(row);
            page.cut_top(if corrections.is_empty() { 0 } else { GAP / 2 });
            wish = wish
                .take()
                .or(question::buttons_for(ui, &mut page, &corrections).map(Wish::Answer));
            if let Some(stills) = stills(row) {
                let (width, mut pair) = (page.width / 2, page.cut_top(page.width / 4 + 30));
                for (picture, caption) in &self.pictures {
                    let mut half = pair.cut_left(width).padded(GAP / 2, 0);
                    ui.value(&ui.say(caption), half.cut_top(26), NOTE);
                    marks::picture(ui, half, picture, stills.cell);
                }
            }
            let parts = book
                .examiner
                .manifest
                .parts
                .iter()
                .zip(row.marked.iter().flat_map(|marked| &marked.parts));
            for (index, (part, mark)) in parts.enumerate() {
                if !part.is_manual {
                    let place = marks::part(ui, &mut page, (part, mark), None);
                    wish = wish
                        .take()
                        .or((runs && matches!(mark, Mark::Failed(..)) && ui.clicked(place))
                            .then_some(Wish::Run(Some(index))));
                } else if let Some(points) = enter_points(
                    ui,
                    page.cut_top(BUTTON + 6),
                    (&part.title(ui.language()), part.points),
                    row.manual[index],
                ) {
                    wish = Some(Wish::Points(index, points));
                }
            }
            if let Ok(source) = row.marked.as_ref().map(|marked| &marked.source) {
                page.cut_top(GAP);
                page.cut_top(code::page(ui, page, &source.text, source.language));
                if let Some(rest) = source.rest() {
                    ui.value(&ui.word(&rest), page.cut_top(ROW).padded(GAP, 0), NOTE);
                }
            }
            page.y - top
        });
        wish
    }

    fn open(&self, part: Option<usize>) -> Result<Go, Message> {
        let (examiner, row, language) =
            (&self.book.examiner, &self.book.rows[self.chosen], self.book.language);
        let bundle = self.book.program(row)?;
        let mut marks = examiner.mark(bundle.clone());
        let of_part = |part: usize| match marks.parts.swap_remove(part) {
            Mark::Failed(_, evidence) => evidence,
            _ => None,
        };
        let evidence = part.and_then(of_part).or(marks.evidence);
        let (setup, start) = match evidence {
            // A run that went wrong opens where it did; any other plays from its start.
            Some(evidence) if part.is_some() || row.reason().is_some() => {
                marks::replay(examiner, bundle, &evidence, language)?
            }
            _ => {
                let case = &examiner.cases[0];
                let start =
                    Start { seed: Some(case.seed), input: case.input.clone(), ..Start::default() };
                (case.setup(examiner.furnish(bundle), language).map_err(Refusal::summary)?, start)
            }
        };
        Ok(Go::To(Route::Play(Box::new(setup), Origin::HandIn(row.pupil.title.clone()), start)))
    }
}

fn stills(row: &Row) -> Option<&Stills> {
    row.marked.as_ref().ok()?.stills.as_ref()
}

/// The row of a part that a person judges. Gives the new points; `None` inside takes them back.
fn enter_points(
    ui: &mut Ui<'_>,
    mut row: Rect,
    (title, most): (&str, u32),
    points: Option<u32>,
) -> Option<Option<u32>> {
    let full =
        ui.tool_right(&mut row, FULL, Look::chosen_if(points == Some(most))).then_some(Some(most));
    let more = ui
        .tool_right(&mut row, MORE, Look::Plain.usable_if(points < Some(most)))
        .then(|| Some(points.map_or(0, |points| points + 1)));
    let shown = points.map_or_else(|| "?".to_owned(), |points| points.to_string());
    ui.label(
        &format!("{shown}/{most}"),
        row.cut_right(POINTS_COLUMN),
        STRONG.coloured(theme::ACCENT),
        Align::Centre,
    );
    let fewer = ui
        .tool_right(&mut row, FEWER, Look::Plain.usable_if(points.is_some()))
        .then(|| points?.checked_sub(1));
    ui.value(title, row.padded(GAP / 2, 0), STRONG);
    full.or(more).or(fewer)
}
