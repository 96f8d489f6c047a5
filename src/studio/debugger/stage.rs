//! The stage: its picture, its grid, the input that goes to the program, and the error that ended it.

use super::Debugger;
use crate::core::bank::{Cell, Grid, STAGE_WIDTH};
use crate::core::canvas::{Colour, Rect};
use crate::core::locale::Message;
use crate::core::run::{self, Fix, Status};
use crate::core::stage::draw_sound_sign;
use crate::studio::fixes::Fixes;
use crate::studio::marks::View;
use crate::studio::{item_picker, marks};
use crate::ui::theme::{self, BODY, GAP, NOTE, STRONG, Style};
use crate::ui::{Align, Button, Event, Ui, Zone};

/// How many of the helper calls behind an error are listed under the stage.
const LISTED_CALLS: usize = 2;

impl Debugger {
    /// Shows the stage as large as fits. The program gets the keys only if it `has_keyboard`.
    /// If it `is_editable`, an error offers its fixes, and the one that is clicked is given.
    pub(in crate::studio) fn stage(
        &mut self,
        ui: &mut Ui<'_>,
        mut area: Rect,
        has_keyboard: bool,
        is_editable: bool,
    ) -> Option<Fix> {
        let fix = self.failure(ui, &mut area, is_editable);
        if let Some(problem) = self.keeping.as_ref().and_then(|keeping| keeping.problem.clone()) {
            let (text, style) = (
                ui.word(&Message::new("debug-not-remembered").with("problem", problem)),
                NOTE.coloured(theme::ERROR),
            );
            let strip = area.cut_bottom(ui.paragraph_height(&text, area.width - GAP, style));
            ui.fill(strip, theme::ERROR_GROUND);
            ui.paragraph(&text, strip.padded(GAP / 2, 0), style);
        }
        let part = self.session.run().stage().view();
        let size = (part.width, part.height);
        let spare =
            self.spare.take().filter(|spare| spare.height >= self.pad.least_height(spare.width));
        let pad = (ui.is_touch() && !self.is_asking()).then(|| match spare {
            Some(mut spare) => self.pad.place_below(&mut spare),
            None => self.pad.place(&mut area, size),
        });
        let view = View { place: area.inset(3).fitting(size.0, size.1), size, part };
        ui.rounded(view.place.inset(-3), 4, theme::INK);
        ui.landmark("debug-stage", view.place);
        self.view = Some(view);
        if ui.draws() {
            let mut picture = self.session.run().picture();
            if !self.sound_sign.is_zero() {
                draw_sound_sign(&mut picture);
            }
            ui.fresh_picture(picture, view.place);
        }
        ui.within(view.place, |ui| {
            if self.shows_grid {
                grid(ui, view, self.session.run().stage().grid());
            }
            // A cell is wrong only at the end of the run that was judged.
            let is_judged = self.start.input.end == Some(self.session.run().frame());
            self.start
                .marked
                .filter(|_| is_judged)
                .inspect(|cell| marks::mark_cell(ui, view.rect(cell.rect())));
            self.inspect(ui, view);
        });
        ui.shell.hides_pointer = ui.under_mouse(view.place)
            && self.session.is_playing()
            && !self.session.run().stage().pointer_visible;
        if !self.inspects() && !self.shows_grid {
            ui.zone(view.place, Zone::Presses);
        }
        if has_keyboard && self.is_asking() {
            ui.wants_text();
        }
        if pad.is_some_and(|places| self.pad.show(ui, places, has_keyboard)) {
            run::Event::tap(run::Key::RightClick).into_iter().for_each(|it| self.session.input(it));
        }
        self.pass_on(ui, view, has_keyboard);
        fix
    }

    /// Whether a line is being typed.
    pub(in crate::studio) fn is_asking(&self) -> bool {
        self.session.wants_repeats() && self.session.run().stage().console.prompt().is_some()
    }

    pub(in crate::studio) fn has_pad(&self) -> bool {
        self.pad.least_height(STAGE_WIDTH) > 0
    }

    /// The height at which the stage, with the keys below it, fills a width.
    pub(in crate::studio) fn stage_height(&self, ui: &Ui<'_>, width: i32) -> i32 {
        let picture = self.session.run().stage().view();
        let pad = if ui.is_touch() { self.pad.least_height(width) } else { 0 };
        (width - 6) * picture.height / picture.width.max(1) + 6 + pad
    }

    /// Whether a click asks who changed a cell. One that a paused program waits for is its input.
    fn inspects(&self) -> bool {
        let run = self.session.run();
        // A program that sets the screen's size has a board of its own, and no use for cells.
        let has_cells = run.stage().background().bounds() == run.stage().grid().rect();
        let waits = run.status() == Status::Waiting || !has_cells;
        !self.session.is_playing()
            && !self.start.is_only_played
            && self.session.setup.listing.is_some()
            && (self.shows_grid || !waits)
    }

    fn inspect(&mut self, ui: &mut Ui<'_>, view: View) {
        let (x, y) = ui.mouse_in_picture(view.place, view.size);
        let (x, y) = (x + view.part.x, y + view.part.y);
        let cell = self.session.run().stage().grid().cell_at((x, y));
        let Some(cell) =
            cell.filter(|_| ui.under_mouse(view.place) && (self.shows_grid || self.inspects()))
        else {
            return;
        };
        let place = view.rect(cell.rect());
        ui.outline(place, 2, Colour::YELLOW);
        ui.tip(place, |ui| self.describe(ui, cell, (x, y)));
        if self.inspects() && ui.pressed(place, Button::Left) {
            self.session.find_change(cell);
        }
    }

    fn describe(&self, ui: &Ui<'_>, cell: Cell, (x, y): (i32, i32)) -> String {
        let stage = self.session.run().stage();
        let language =
            self.session.setup.listing.as_ref().map_or(ui.language(), |listing| listing.language);
        let item = item_picker::describe(stage.assets(), stage.item(cell), language);
        let about = Message::new("debug-cell")
            .with("x", cell.x())
            .with("y", cell.y())
            .with("item", item)
            .with("px", x)
            .with("py", y);
        let hint = self.inspects().then(|| ui.say("debug-cell-hint"));
        [ui.word(&about)].into_iter().chain(hint).collect::<Vec<_>>().join("\n")
    }

    /// Gives the program what is meant for it. Whatever comes up is always passed on, so that
    /// nothing stays held.
    fn pass_on(&mut self, ui: &mut Ui<'_>, view: View, has_keyboard: bool) {
        let ((x, y), is_over) =
            (ui.mouse_in_picture(view.place, view.size), ui.under_mouse(view.place));
        let events = match ui.event() {
            Some(Event::Down { key, repeat })
                if has_keyboard && (!repeat || self.session.wants_repeats()) =>
            {
                key.for_program()
                    .filter(|_| ui.key(key))
                    .map(run::Event::Down)
                    .into_iter()
                    .collect()
            }
            Some(Event::Up(key)) => key
                .for_program()
                .filter(|key| self.session.holds(*key))
                .map(run::Event::Up)
                .into_iter()
                .collect(),
            Some(Event::Move(..)) if is_over || self.is_pressing => vec![run::Event::Move(x, y)],
            Some(Event::Press(Button::Left)) if is_over => {
                self.is_pressing = true;
                vec![run::Event::Press(x, y)]
            }
            Some(Event::Release(Button::Left)) if std::mem::take(&mut self.is_pressing) => {
                vec![run::Event::Release(x, y)]
            }
            Some(Event::Press(Button::Right)) if is_over => {
                run::Event::tap(run::Key::RightClick).to_vec()
            }
            _ => Vec::new(),
        };
        self.took_keys |= events.iter().any(|event| matches!(event, run::Event::Down(_)));
        let was_in_past = self.session.is_in_past();
        events.into_iter().for_each(|event| self.session.input(event));
        // Whoever makes another move in an earlier frame wants to see what comes of it.
        if was_in_past && !self.session.is_in_past() {
            self.session.play();
        }
    }

    /// Takes the room for a run's error off the bottom of the stage's area.
    fn failure(&self, ui: &mut Ui<'_>, area: &mut Rect, is_editable: bool) -> Option<Fix> {
        let (setup, place) = (&self.session.setup, self.session.run().fault()?.span);
        let (failure, listing) = (setup.failure(self.session.run())?, setup.listing.as_ref()?);
        let fixes =
            if is_editable { Fixes::of(&failure, &listing.source) } else { Fixes::default() };
        let line = listing.file_with(place.file()).source.label_of(place);
        let notes = failure.notes.iter().take(LISTED_CALLS).map(|note| (ui.word(note), NOTE));
        let heading = (
            ui.word(&Message::new("debug-error-on-line").with("line", line)),
            STRONG.coloured(theme::ERROR),
        );
        let rows: Vec<(String, Style)> =
            [heading, (ui.word(&failure.message), BODY)].into_iter().chain(notes).collect();
        let height: i32 = rows
            .iter()
            .map(|(text, style)| ui.paragraph_height(text, area.width - 2 * GAP, *style))
            .sum();
        let card = area.cut_bottom((height + fixes.height(ui) + GAP).min(area.height * 2 / 3));
        area.cut_bottom(4);
        ui.framed(card, (1, theme::ERROR), theme::ERROR_GROUND);
        let mut inside = card.padded(GAP, GAP / 2);
        let buttons = inside.cut_bottom(fixes.height(ui));
        for (text, style) in rows {
            if inside.height >= style.line_height() {
                let height = ui.paragraph(&text, inside, style);
                inside.cut_top(height);
            }
        }
        fixes.show(ui, buttons, listing.language, true)
    }
}

fn grid(ui: &mut Ui<'_>, view: View, grid: Grid) {
    let number = Style { size: 12, ..STRONG.coloured(theme::PAPER) };
    let Some(first) = grid.cells_under(view.part).next() else { return };
    for cell in grid.cells_under(view.part) {
        let place = view.rect(cell.rect());
        for line in [
            Rect { x: place.right(), width: 1, ..place },
            Rect { y: place.bottom(), height: 1, ..place },
        ] {
            ui.tint(line, Colour::LIGHT_GREY, 150);
        }
        if cell.x() == first.x() || cell.y() == first.y() {
            let index = if cell.y() == first.y() { cell.x() } else { cell.y() };
            let badge = Rect {
                width: if index > 99 { 26 } else { 19 },
                height: 15,
                ..place.intersect(view.place)
            }
            .moved(1, 1);
            ui.tint(badge, theme::INK, 190);
            ui.label(&index.to_string(), badge, number, Align::Centre);
        }
    }
}
