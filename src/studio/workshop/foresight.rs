//! With no run, the stage shows what the program does up to the cursor, and Baltík's way.

use crate::studio::screen::Screen;
use std::collections::BTreeSet;
use std::ops::Range;
use std::time::Duration;

use super::Workshop;
use crate::core::bank::{Cell, Facing};
use crate::core::canvas::{Canvas, Colour, Rect};
use crate::core::run::{Recording, Run};
use crate::core::stage::Stage;
use crate::project::debug::{Doing, Trace, Tracer};
use crate::project::{Bundle, Setup};
use crate::studio::marks::{self, View};
use crate::system::Job;
use crate::ui::{Icon, Ui, theme};

/// Typing has to rest for this much less than it does before mistakes are listed.
const EAGERNESS: Duration = Duration::from_millis(700);

#[derive(Default)]
pub(super) struct Foresight {
    /// What the job, or else the sight, is of.
    asked: Option<Question>,
    job: Option<Job<Sight>>,
    /// It stays while the program has a mistake.
    sight: Option<Sight>,
}

#[derive(Clone, PartialEq)]
struct Question {
    revision: u64,
    caret: usize,
    pointed: Range<usize>,
    case: usize,
}

struct Sight {
    stage: Stage,
    picture: Canvas,
    /// The pixels between the middles of two cells, and whether he has walked there by the cursor.
    trail: BTreeSet<(bool, [i32; 4])>,
    /// What the pointed statement does: a place in the scene, and where he then faces if he moves.
    lit: Vec<(Rect, Option<Facing>)>,
    /// The same in the picture.
    changed: Vec<Rect>,
}

impl Sight {
    fn of(Trace { start, deeds, stage, changed, .. }: Trace) -> Self {
        let (mut trail, mut lit, mut last) = (BTreeSet::new(), Vec::new(), start.wizard.cell);
        let middle = |cell: Cell| Rect::new(cell.rect().centre().0, cell.rect().centre().1, 0, 0);
        for deed in deeds {
            let (cell, facing) = match deed.what {
                Doing::Pose((cell, facing)) => (cell, Some(facing)),
                Doing::Item(cell, _) => (cell, None),
                Doing::Line(_) => continue,
            };
            let from = if facing.is_some() { std::mem::replace(&mut last, cell) } else { cell };
            if from.x().abs_diff(cell.x()) + from.y().abs_diff(cell.y()) == 1 {
                let Rect { x, y, width, height } = middle(from).union(middle(cell));
                trail.insert((deed.is_before_caret, [x, y, width, height]));
            }
            if deed.is_pointed {
                lit.retain(|(place, _)| *place != cell.rect());
                lit.push((cell.rect(), facing));
            }
        }
        Self { picture: stage.compose(true), stage, trail, lit, changed }
    }

    fn draw(&self, ui: &mut Ui<'_>, view: View) {
        for (is_behind, [x, y, width, height]) in &self.trail {
            let way = view.rect(Rect::new(*x, *y, *width, *height));
            // Dots for where he has been, and smaller ones for where he will go.
            for share in 1..=3 {
                let (x, y) = (
                    way.x + way.width * (2 * share - 1) / 6,
                    way.y + way.height * (2 * share - 1) / 6,
                );
                let dot = Rect::new(x, y, 0, 0).inset(if *is_behind { -2 } else { -1 });
                ui.tint(dot.inset(-1), theme::INK, 70);
                ui.tint(dot, theme::PAPER, 190);
            }
        }
        let changed = self
            .changed
            .iter()
            .map(|place| (place.moved(view.part.x, view.part.y).inset(-2), None));
        for (place, facing) in self.lit.iter().copied().chain(changed) {
            let place = view.rect(place);
            ui.tint(place, Colour::YELLOW, 50);
            ui.outline(place, 2, Colour::YELLOW);
            ui.landmark("lit place", place);
            facing.inspect(|facing| {
                ui.rounded(place.centred(18, 18), 9, Colour::YELLOW);
                ui.icon(arrow(*facing), place, 16, theme::INK);
            });
        }
    }
}

fn arrow(facing: Facing) -> Icon {
    Icon(match facing {
        Facing::East => "5,12 19,12; 13,6 19,12 13,18",
        Facing::South => "12,5 12,19; 6,13 12,19 18,13",
        Facing::West => "19,12 5,12; 11,6 5,12 11,18",
        Facing::North => "12,19 12,5; 6,11 12,5 18,11",
    })
}

impl Foresight {
    pub(super) fn stage(&self) -> Option<&Stage> {
        self.sight.as_ref().map(|sight| &sight.stage)
    }

    pub(super) fn picture(&self) -> Option<&Canvas> {
        self.sight.as_ref().map(|sight| &sight.picture)
    }
}

impl Workshop {
    /// Whether the text view's typing has rested, so that reading the program will not slow it.
    pub(super) fn has_rested(&self) -> bool {
        !self.shows_text
            || self.problems.rest(self.document.revision()) + EAGERNESS >= self.document.pause()
    }

    /// The program as the editor has it, if it has no mistakes. A lesson's is set in its world.
    pub(super) fn edited_setup(&mut self) -> Option<Setup> {
        let (script, assets) = (self.document.script(), self.document.assets().as_ref().clone());
        let bundle = Bundle {
            assets,
            source: script.source().to_owned(),
            file: self.shown_file(),
            ..Bundle::default()
        };
        match &self.lesson {
            Some(lesson) => {
                script.start().and_then(|_| lesson.case().setup(bundle, self.language).ok())
            }
            None => Setup::of_compiled(&script, bundle, &[], self.language).ok(),
        }
    }

    /// Says whether the stage has something new to show, or soon will.
    pub(super) fn tick_foresight(&mut self) -> bool {
        if self.run.is_some() || self.is_prediction() {
            return false;
        }
        if self.has_rested() && (self.shows_text || !self.icons.is_behind(&mut self.document)) {
            self.ask_foresight();
        }
        let Some(job) = &mut self.foresight.job else { return false };
        if let Some(sight) = job.poll() {
            (self.foresight.sight, self.foresight.job) = (sight.ok(), None);
        }
        true
    }

    fn ask_foresight(&mut self) {
        let (caret, pointed) = match self.shows_text {
            true => (self.document.row(self.document.row_at(self.text.cursor())).end, 0..0),
            false => (self.icons.caret(&mut self.document), self.icons.pointed.clone()),
        };
        let case = self.lesson.as_ref().map(|lesson| lesson.case().clone());
        let question = Question {
            revision: self.document.revision(),
            caret,
            pointed,
            case: self.lesson.as_ref().map_or(0, |it| it.case),
        };
        if self.foresight.asked.replace(question.clone()) == Some(question.clone()) {
            return;
        }
        let Some(setup) = self.edited_setup() else { return };
        let (seed, input) = case.map_or((0, Recording::default()), |case| (case.seed, case.input));
        let (caret, mut tracer) = (self.document.script().caret(caret), None);
        self.foresight.job = Some(Job::start(self.autosave.system(), move |turn| {
            let new = || {
                Tracer::new(setup.start(seed), &input)
                    .minding(Some(caret.clone()), question.pointed.clone())
            };
            let is_done = tracer.get_or_insert_with(new).work(turn);
            Ok(tracer.take_if(|_| is_done).map(|tracer| Sight::of(tracer.finish())))
        }));
    }

    /// The stage while there is no run to show, or only one whose code is being changed.
    pub(super) fn show_foresight(&self, ui: &mut Ui<'_>, area: Rect) -> View {
        let (frozen, sight) =
            (self.run().filter(|_| ui.draws()).map(Run::picture), self.foresight.sight.as_ref());
        let sight = sight.filter(|_| self.run.is_none());
        let picture =
            frozen.as_ref().or(sight.map(|sight| &sight.picture)).unwrap_or(&self.first_picture);
        let (size, part) = (
            (picture.width(), picture.height()),
            sight.map_or(picture.bounds(), |it| it.stage.view()),
        );
        let view = View { place: area.inset(3).fitting(size.0, size.1), size, part };
        ui.landmark("workshop-stage", view.place);
        if ui.draws() {
            ui.rounded(view.place.inset(-3), 4, theme::INK);
            ui.picture(picture, view.place);
            sight.inspect(|sight| ui.within(view.place, |ui| sight.draw(ui, view)));
            marks::point_out_cell(ui, view.place, picture);
        }
        view
    }
}
