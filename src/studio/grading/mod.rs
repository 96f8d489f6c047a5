//! The teacher's screen: pick an exercise and a folder of hand-ins, and get the class's table.

mod question;
mod table;

use std::sync::Arc;
use std::time::Duration;

use super::bar;
use super::route::{Go, Outcome, Route};
use super::screen::{Context, Screen};
use super::transfer::{Export, FirstFolder, Import, Saved};
use crate::classroom::{self, Answers, Exercise, Finding, Gathering, Gradebook, Grader, Report};
use crate::core::canvas::Rect;
use crate::core::locale::{Language, Message};
use crate::project::Preference;
use crate::system::{Job, Location, System};
use crate::ui::theme::{self, BODY, BUTTON, GAP, HEADING};
use crate::ui::{Action, Answer, Icon, Look, Scroll, Ui};
use question::Asking;
use table::{Request, Table};

const AGAIN: Action = Action::new("grading-again", Icon::AGAIN);
const CSV: Action = Action::new(
    "grading-csv",
    Icon("4,5 20,5 20,19 4,19 4,5; 4,10 20,10; 4,14.5 20,14.5; 10,5 10,19"),
);
const HTML: Action =
    Action::new("grading-html", Icon("6,3 14,3 19,8 19,21 6,21 6,3; 9,12 16,12; 9,16 16,16"));

const NARROWEST_CHOICE: i32 = 260;

/// More warnings than this would push a notice's button off the screen.
const MOST_NOTES: usize = 8;

enum Graded {
    Book(Box<Gradebook>),
    /// It has to be answered first.
    Question(classroom::Question),
}

pub(super) struct Grading {
    system: System,
    exercises: Vec<(Exercise, String)>,
    chosen: usize,
    /// The hand-ins that come next are for that one.
    has_chosen: bool,
    hand_ins: Location,
    /// Hand-ins that have come before an exercise was chosen for them.
    waiting: Option<Location>,
    /// What the teacher has said of these hand-ins.
    answers: Answers,
    table: Option<Table>,
    /// The title of the pupil to show in the next table.
    shown: Option<String>,
    dialog: Option<Dialog>,
    scroll: Scroll,
    language: Language,
}

enum Dialog {
    /// With a note that is told along with the outcome.
    Busy(Job<Graded>, Option<Message>),
    Question(Asking),
    Notice(String),
}

impl Grading {
    pub(super) fn new(
        system: &System,
        mut exercises: Vec<Exercise>,
        hand_ins: Option<Location>,
        language: Language,
    ) -> Self {
        if let Some(Ok(gathering)) = hand_ins.as_ref().map(Gathering::of) {
            exercises.sort_by_cached_key(|exercise| !gathering.mentions(exercise));
        }
        let titled = |exercise: Exercise| (exercise.clone(), exercise.title(language));
        Self {
            exercises: exercises.into_iter().map(titled).collect(),
            chosen: 0,
            has_chosen: false,
            system: system.clone(),
            hand_ins: system.documents.clone(),
            waiting: hand_ins,
            answers: Answers::default(),
            table: None,
            shown: None,
            dialog: None,
            scroll: Scroll::default(),
            language,
        }
    }

    fn main(&mut self, ui: &mut Ui<'_>) -> Option<Go> {
        let (mut row, desk) = bar::frame(ui);
        if bar::back(ui, &mut row)
            && !self.table.as_mut().is_some_and(|table| table.leave_work(ui))
            && self.table.take().is_none()
        {
            return Some(Go::BACK);
        }
        let Some(table) = &mut self.table else {
            bar::title(ui, row, &ui.say("launcher-grade"));
            return self.choices(ui, desk);
        };
        let request = table.show(ui, desk).unwrap_or_else(|problem| {
            self.dialog = Some(Dialog::Notice(ui.word(&problem)));
            None
        });
        let (book, mut export) = (Arc::clone(&table.book), None);
        for (action, is_html) in [(HTML, true), (CSV, false)] {
            if ui.sparing_right(&mut row, 300, action, Look::OnBar) {
                export = Some(self.export(Arc::clone(&book), is_html));
            }
        }
        if ui.tool_right(&mut row, AGAIN, Look::OnBar) {
            self.dialog = Some(self.grade(None));
        }
        bar::title(ui, row, &self.exercises[self.chosen].1);
        if let Some(export) = export {
            return Some(Go::To(Route::Export(export)));
        }
        match request? {
            Request::Go(go) => return Some(go),
            Request::Answer(answer) => self.dialog = Some(self.answer(answer)),
        }
        None
    }

    fn choices(&mut self, ui: &mut Ui<'_>, mut desk: Rect) -> Option<Go> {
        let mut clicked = None;
        desk.cut_top(GAP);
        desk.cut_top(
            ui.paragraph(&ui.say("grading-which"), desk, HEADING.coloured(theme::BAR)) + GAP,
        );
        self.scroll.show(ui, desk, |ui, page| {
            let columns = (page.width / NARROWEST_CHOICE).max(1);
            let (width, height) = (page.width / columns, BUTTON + GAP);
            for (index, (_, title)) in self.exercises.iter().enumerate() {
                let place = Rect::new(
                    page.x + index as i32 % columns * width,
                    page.y + index as i32 / columns * height,
                    width - GAP,
                    BUTTON,
                );
                if ui.blank_button(place, Look::Plain).1 {
                    clicked = Some(index);
                }
                ui.value(title, place.padded(GAP, 0), BODY);
            }
            (self.exercises.len() as i32 + columns - 1) / columns * height
        });
        (self.chosen, self.has_chosen) = (clicked?, true);
        if let Some(hand_ins) = self.waiting.take() {
            return self.resume(Outcome::Imported(hand_ins));
        }
        let start = FirstFolder::remembered(Preference::HandIns);
        Some(Go::To(Route::Import(Import::folder("grading-where", &[".zip"], start))))
    }

    fn answer(&mut self, answer: classroom::Answer) -> Dialog {
        // Where it cannot be kept for another day, it still holds for today.
        let problem = self.table.as_ref().and_then(|table| table.book.remember(&answer).err());
        self.answers.add(answer);
        self.grade(problem)
    }

    /// `note` is told along with the outcome.
    fn grade(&mut self, note: Option<Message>) -> Dialog {
        self.shown = self.table.as_ref().and_then(Table::shown);
        let (exercise, hand_ins) = (self.exercises[self.chosen].0.clone(), self.hand_ins.clone());
        let (answers, language) = (self.answers.clone(), self.language);
        let decisions = self.system.is_upload(&hand_ins).then(|| self.system.documents.clone());
        let mut grader = None::<Grader>;
        let work = move |turn: &crate::system::Turn<'_>| {
            if let Some(grader) = &mut grader {
                return Ok(grader.work(turn).map(|book| Graded::Book(Box::new(book))));
            }
            let gathering = Gathering::of(&hand_ins)?;
            let gathering = match &decisions {
                Some(folder) => gathering.deciding_in(folder),
                None => gathering,
            };
            match gathering.find(&exercise, &answers)? {
                Finding::Question(question) => return Ok(Some(Graded::Question(question))),
                Finding::Pupils(roll) => {
                    grader = Some(Grader::new(&exercise, gathering, roll, language)?)
                }
            }
            Ok(None)
        };
        Dialog::Busy(Job::start(&self.system, work), note)
    }

    fn finish(&mut self, graded: Result<Graded, Message>, note: Option<Message>) -> Option<Dialog> {
        let (shown, mut notes) = (self.shown.take(), Vec::from_iter(note));
        match graded {
            Ok(Graded::Question(question)) => return Some(Dialog::Question(Asking::new(question))),
            Ok(Graded::Book(book)) => {
                notes.extend(book.warnings.iter().cloned());
                self.table = Some(Table::new(*book, shown.as_deref()));
            }
            Err(problem) => notes.push(problem),
        }
        let told = notes.iter().take(MOST_NOTES).map(|note| note.text(self.language));
        let told: Vec<_> = told.chain((notes.len() > MOST_NOTES).then(|| "…".to_owned())).collect();
        (!told.is_empty()).then(|| Dialog::Notice(told.join("\n")))
    }

    /// Results go beside the hand-ins and not among them, where pupils might read them.
    fn export(&self, book: Arc<Gradebook>, is_html: bool) -> Export {
        let start = FirstFolder {
            wanted: Some(self.hand_ins.parent()),
            ..FirstFolder::remembered(Preference::Reports)
        };
        let stem = book.exercise.id.clone();
        if !is_html {
            return Export::of_bytes("grading-save", (stem, ".csv"), start, book.to_csv().into());
        }
        let save = move |system: &System, file: Location| {
            let (mut report, book) = (Report::of(&book), Arc::clone(&book));
            Job::start(system, move |turn| {
                Ok(report.save(&book, &file, turn)?.map(|folder| {
                    let mut saved = Saved::at(file.clone());
                    saved.told.push(Message::new("grade-pages").with("folder", folder.shown()));
                    saved
                }))
            })
        };
        Export { title: "grading-save", stem, ending: ".html", start, save: Box::new(save) }
    }

    fn show_dialog(&mut self, ui: &mut Ui<'_>) {
        let Some(mut dialog) = self.dialog.take() else { return };
        let answer = match &mut dialog {
            Dialog::Question(asking) => asking.show(ui).map(|answer| Some(self.answer(answer))),
            Dialog::Busy(job, _) if ui.busy(&ui.say("grading-busy"), job.share()) => Answer::Open,
            Dialog::Busy(..) => Answer::Cancelled,
            Dialog::Notice(text) => ui.tell(text),
        };
        self.dialog = answer.or_still(dialog);
    }
}

impl Screen for Grading {
    fn show(&mut self, ui: &mut Ui<'_>, _: &Context) -> Option<Go> {
        let go = ui.enabled_if(self.dialog.is_none(), |ui| self.main(ui));
        self.show_dialog(ui);
        go
    }

    fn tick(&mut self, _elapsed: Duration) -> bool {
        let Some(Dialog::Busy(job, note)) = &mut self.dialog else { return false };
        if let Some(graded) = job.poll() {
            let note = note.take();
            self.dialog = self.finish(graded, note);
        }
        true
    }

    fn title(&self, language: Language) -> Option<String> {
        Some(language.say("launcher-grade"))
    }

    fn takes(&self, _file: &Location) -> bool {
        true
    }

    fn resume(&mut self, outcome: Outcome) -> Option<Go> {
        if let Outcome::Imported(hand_ins) = outcome {
            if !std::mem::take(&mut self.has_chosen) && self.table.is_none() {
                self.waiting = Some(hand_ins);
                return None;
            }
            (self.hand_ins, self.answers) = (hand_ins, Answers::default());
            self.dialog = Some(self.grade(None));
        }
        None
    }
}
