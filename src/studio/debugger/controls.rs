//! The timeline, the buttons that play and step, and the line that says what is going on.

use super::export::EXPORT;
use super::{Debugger, RATES};
use crate::core::canvas::Rect;
use crate::core::locale::Message;
use crate::core::run::Status;
use crate::project::debug::Step;
use crate::studio::code;
use crate::ui::theme::{self, BUTTON, GAP, NOTE, STRONG};
use crate::ui::{Action, Align, Icon, Key, Look, Ui};

const ROW: i32 = 30;

// No program can read a function key, so these take nothing from an exercise.
const PLAY: Action = Action::new("debug-play", Icon::PLAY).key(Key::Function(5));
const PAUSE: Action = Action::new("debug-pause", Icon::PAUSE).key(Key::Function(5));
const RESTART: Action = Action::new("debug-restart", Icon::AGAIN).key(Key::Function(2));
const FRAME_ON: Action =
    Action::new("debug-frame-on", Icon("fill 6,7 14,12 6,17; 18,6 18,18")).key(Key::Function(6));
const FRAME_BACK: Action = Action::new("debug-frame-back", Icon("fill 18,7 10,12 18,17; 6,6 6,18"))
    .shift_key(Key::Function(6));
const SLOWER: Action = Action::new("debug-slower", Icon::MINUS).key(Key::Function(3));
const FASTER: Action = Action::new("debug-faster", Icon::PLUS).key(Key::Function(4));
const GRID: Action = Action::new("debug-grid", Icon("4,9 20,9; 4,15 20,15; 9,4 9,20; 15,4 15,20"))
    .key(Key::Function(10));
const TAKE_OVER: Action =
    Action::new("debug-take-over", Icon("3,17 21,17; 7,17 13,7 20,7; 17,4 20,7 17,10"));

/// Each kind of step with its action forwards and backwards.
const STEPS: [(Step, Action, Action); 3] = [
    (
        Step::Into,
        Action::new("debug-statement-on", Icon::STEP).key(Key::Function(7)),
        Action::new(
            "debug-statement-back",
            Icon("20,12 10,12; 14,7 9,12 14,17; fill arc 4,12,1.2,0,360"),
        )
        .shift_key(Key::Function(7)),
    ),
    (
        Step::Over,
        Action::new(
            "debug-over",
            Icon("arc 12,15,8,-85,65; 20.5,7 20,13 14,12.5; fill arc 12,18,1.2,0,360"),
        )
        .key(Key::Function(8)),
        Action::new(
            "debug-over-back",
            Icon("arc 12,15,8,-65,85; 3.5,7 4,13 10,12.5; fill arc 12,18,1.2,0,360"),
        )
        .shift_key(Key::Function(8)),
    ),
    (
        Step::Out,
        Action::new(
            "debug-out",
            Icon("10,14 19,5; 13,4.5 19.5,4.5 19.5,11; fill arc 6,18,1.2,0,360"),
        )
        .key(Key::Function(9)),
        Action::new(
            "debug-out-back",
            Icon("14,14 5,5; 11,4.5 4.5,4.5 4.5,11; fill arc 18,18,1.2,0,360"),
        )
        .shift_key(Key::Function(9)),
    ),
];

/// The most and the least width of the buttons besides the one that plays.
const WIDEST: i32 = BUTTON + 4;
const NARROWEST: i32 = 35;
const PLAY_WIDTH: i32 = 58;

/// The width of the controls where they stand beside the stage.
const SIDE: i32 = 5 * WIDEST + PLAY_WIDTH;

const BACK: Action = Action::new("debug-back", STEPS[0].2.icon);
const ON: Action = Action::new("debug-on", Icon::STEP);
const ALL_CONTROLS: Action = Action::new(
    "debug-all-controls",
    Icon("4,7 20,7; 4,17 20,17; fill arc 9,7,2,0,360; fill arc 15,17,2,0,360"),
);

/// How much of the controls is shown. The rest are in the menu of more.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::studio) enum Detail {
    /// Again, and pause.
    Game,
    /// Back, run and on, with their names.
    Beginner,
    Full,
}

impl Detail {
    pub(in crate::studio) fn height(self, ui: &Ui<'_>) -> i32 {
        if self == Self::Full { 2 * ui.target(ROW) + BUTTON + 4 } else { BUTTON + GAP }
    }

    /// Takes the controls' place off a stage's area: below it, or beside it where that is low.
    pub(in crate::studio) fn cut(self, ui: &Ui<'_>, area: &mut Rect) -> Rect {
        match ui.is_low() && area.width > 2 * SIDE {
            true => area.cut_right(SIDE + GAP).cut_right(SIDE),
            false => area.cut_bottom(self.height(ui)),
        }
    }

    /// Takes the switch between a beginner's controls and all of them off the right of a row.
    pub(in crate::studio) fn switch(&mut self, ui: &mut Ui<'_>, row: &mut Rect) {
        if ui.tool_right(row, ALL_CONTROLS, Look::chosen_if(*self == Self::Full)) {
            *self = if *self == Self::Full { Self::Beginner } else { Self::Full };
        }
    }

    /// A beginner's three buttons, which are in the same places before a run and in it.
    pub(in crate::studio) fn three(
        ui: &mut Ui<'_>,
        mut row: Rect,
        play: Action,
        [back, on]: [bool; 2],
    ) -> [bool; 3] {
        let width = (row.width / 3).min(150);
        row = row.centred(3 * width, BUTTON);
        let look = if play.name == PAUSE.name { Look::Main } else { Look::Go };
        [(BACK, Look::Plain.usable_if(back)), (play, look), (ON, Look::Plain.usable_if(on))]
            .map(|(action, look)| ui.action(row.cut_left(width).padded(2, 0), action, look))
    }
}

/// Takes the place of a button off the left of a row.
fn place(row: &mut Rect, width: i32) -> Rect {
    row.cut_left(width).cut_left(width - 4).centred(width - 4, BUTTON)
}

impl Debugger {
    pub(in crate::studio) fn controls(&mut self, ui: &mut Ui<'_>, mut area: Rect) {
        if self.detail == Detail::Full {
            self.timeline(ui, area.cut_top(ui.target(ROW)));
            self.buttons(ui, area.cut_top(BUTTON + 4));
            self.status(ui, area.cut_top(ui.target(ROW)));
        } else {
            self.few_buttons(ui, area.cut_top(BUTTON + GAP));
        }
        self.spare = Some(area).filter(|spare| spare.height > 0);
    }

    fn few_buttons(&mut self, ui: &mut Ui<'_>, row: Rect) {
        let (is_playing, run) = (self.session.is_playing(), self.session.run());
        let (play, usable) =
            (if is_playing { PAUSE } else { PLAY }, [run.frame() > 0, !run.is_over()]);
        if self.detail == Detail::Game {
            let mut row =
                row.centred(row.width.min(ui.action_width(RESTART) + PLAY_WIDTH + GAP), BUTTON);
            self.play_button(ui, row.cut_right(PLAY_WIDTH));
            if ui.action(row.padded(2, 0), RESTART, Look::Plain) {
                self.restart();
            }
            return;
        }
        let [back, plays, on] = Detail::three(ui, row, play, usable);
        if plays {
            self.play_or_pause();
        } else if back || usable[0] && ui.shortcut(STEPS[0].2) {
            self.session.step_back(Step::Into);
        } else if on || usable[1] && ui.shortcut(STEPS[0].1) {
            self.session.step(Step::Into);
        } else if ui.fold(RESTART, Look::Plain) {
            self.restart();
        }
    }

    fn timeline(&mut self, ui: &mut Ui<'_>, mut row: Rect) {
        let side = row.height;
        let button = row.cut_right(side + 6).cut_right(side).inset(1);
        if ui.tool(button, EXPORT, Look::Plain) {
            self.session.pause();
            self.export = Some((button.x, button.bottom()));
        }
        let (frame, length) = (self.session.run().frame(), self.session.length());
        let counter = |frame: u64| {
            Message::new("debug-frame")
                .with("frame", frame.to_string())
                .with("length", length.to_string())
        };
        // As wide as it will get, so that the slider keeps still.
        let widest = ui.word(&counter(length)).replace(|letter: char| letter.is_ascii_digit(), "0");
        let width = (ui.text_width(&widest, NOTE) + GAP).max(150);
        if row.width >= 2 * width {
            ui.label(&ui.word(&counter(frame)), row.cut_right(width), NOTE, Align::Right);
        }
        ui.landmark("debug-timeline", row);
        if let Some(share) = ui.slider(row, frame as f64 / length.max(1) as f64) {
            self.session.seek((share * length as f64).round() as u64);
        }
    }

    fn buttons(&mut self, ui: &mut Ui<'_>, mut row: Rect) {
        let run = self.session.run();
        let (can_go_on, can_go_back) = (!run.is_over(), run.frame() > 0);
        let (frame, is_script) = (run.frame(), self.session.setup.listing.is_some());
        let in_helper = self.session.task().is_some_and(|task| task.depth > 0);
        let steps = &STEPS[..if is_script { STEPS.len() } else { 0 }];
        // Each group of buttons, the most needed first, is shown if it still has room.
        let (room, least) =
            (row.width - PLAY_WIDTH, if ui.is_touch() { WIDEST } else { NARROWEST });
        let (statements, mut count) = (2 * i32::from(is_script), 1);
        let [has_statements, has_frames, has_grid, has_speed, has_helpers] =
            [statements, 2, 1, 3, 2 * statements].map(|more| {
                let fits = (count + more) * least <= room;
                count += if fits { more } else { 0 };
                fits
            });
        let width = ((room - 2 * GAP) / count).clamp(least, WIDEST);
        let button = |ui: &mut Ui<'_>, row: &mut Rect, is_shown: bool, action, look| match is_shown
        {
            true => ui.tool(place(row, width), action, look),
            false => ui.fold(action, look),
        };
        let step_button = |ui: &mut Ui<'_>, row: &mut Rect, step: Step, action, usable: bool| {
            let look = Look::Plain.usable_if(usable && (step != Step::Out || in_helper));
            button(
                ui,
                row,
                if step == Step::Into { has_statements } else { has_helpers },
                action,
                look,
            )
        };
        if button(ui, &mut row, true, RESTART, Look::Plain) {
            self.restart();
        }
        row.cut_left((room - count * width).clamp(0, GAP));
        for (step, _, back) in steps.iter().rev() {
            if step_button(ui, &mut row, *step, *back, can_go_back) {
                self.session.step_back(*step);
            }
        }
        if button(ui, &mut row, has_frames, FRAME_BACK, Look::Plain.usable_if(can_go_back)) {
            self.session.seek(frame - 1);
        }
        self.play_button(ui, place(&mut row, PLAY_WIDTH));
        if button(ui, &mut row, has_frames, FRAME_ON, Look::Plain.usable_if(can_go_on)) {
            self.session.step_frame();
        }
        for (step, on, _) in steps {
            if step_button(ui, &mut row, *step, *on, can_go_on) {
                self.session.step(*step);
            }
        }
        let row = &mut row
            .cut_right((3 * i32::from(has_speed) + i32::from(has_grid)) * width)
            .moved(4, 0);
        self.rate -=
            usize::from(button(ui, row, has_speed, SLOWER, Look::Plain.usable_if(self.rate > 0)));
        if has_speed {
            ui.label(RATES[self.rate].1, place(row, width).inset(-3), STRONG, Align::Centre);
        }
        self.rate += usize::from(button(
            ui,
            row,
            has_speed,
            FASTER,
            Look::Plain.usable_if(self.rate + 1 < RATES.len()),
        ));
        self.shows_grid ^= button(ui, row, has_grid, GRID, Look::chosen_if(self.shows_grid));
    }

    fn play_button(&mut self, ui: &mut Ui<'_>, place: Rect) {
        let is_playing = self.session.is_playing();
        let (action, look) = if is_playing { (PAUSE, Look::Main) } else { (PLAY, Look::Go) };
        if ui.tool(place, action, look) {
            self.play_or_pause();
        }
    }

    fn play_or_pause(&mut self) {
        match (self.session.is_playing(), self.session.run().is_over()) {
            (true, _) => self.session.pause(),
            (false, true) => self.restart(),
            (false, false) => self.session.play(),
        }
    }

    fn status(&mut self, ui: &mut Ui<'_>, mut row: Rect) {
        if let Some(share) = self.session.progress() {
            return ui.progress(row.centred(row.width, 8), share, theme::GO);
        }
        if self.session.is_in_past() {
            let width = ui.action_width(TAKE_OVER);
            let place = row.cut_right(if row.width > width + 150 { width } else { BUTTON });
            if ui.action(place, TAKE_OVER, Look::Plain) {
                self.session.take_over();
                self.session.play();
            }
        }
        let (id, colour) = match (self.session.run().status(), self.session.is_playing()) {
            _ if self.session.unchanged_cell.is_some() => ("debug-unchanged", theme::WARNING),
            (Status::Error, _) => ("debug-failed", theme::ERROR),
            (Status::Finished, _) => ("debug-finished", theme::FAINT),
            (_, false) if self.session.has_unseen_press() => ("debug-paused-input", theme::WARNING),
            (_, false) => ("debug-paused", theme::WARNING),
            _ if self.session.is_in_past() => ("debug-replaying", theme::ACCENT),
            (Status::Waiting, true) => ("debug-waiting", theme::ACCENT),
            (_, true) => ("debug-running", theme::GO),
        };
        ui.rounded(row.cut_left(20).centred(10, 10), 5, colour);
        let text = ui.say(id);
        ui.value(
            &text,
            row.cut_left((ui.text_width(&text, STRONG) + 2 * GAP).max(120)),
            STRONG.coloured(colour),
        );
        let listing = self.session.setup.listing.as_ref().zip(self.session.task());
        if let Some((number, (listing, task))) = self.session.line().zip(listing) {
            let listing = listing.file_with(task.place.file());
            let text = ui.word(&Message::new("debug-line").with("line", number));
            let width = ui.text_width(&text, NOTE) + GAP;
            if width < row.width {
                ui.label(&text, row.cut_left(width), NOTE, Align::Left);
                let corner = (row.x, row.y + (row.height - code::LINE_HEIGHT) / 2 + 1);
                ui.within(row, |ui| {
                    code::line(ui, listing.line(number).trim(), corner, listing.language)
                });
            }
        }
    }
}
