//! The teacher's screen: pick an exercise and a folder of hand-ins, and get the class's table.

mod question;
mod table;

use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::thread::JoinHandle;
use std::time::Duration;

use super::app::{Go, Screen};
use super::bar;
use super::storage::Chooser;
use crate::classroom::{self, Answers, Exercise, Finding, Gathering, Gradebook};
use crate::core::canvas::Rect;
use crate::core::locale::{Language, Message};
use crate::project;
use crate::ui::theme::{self, BODY, BUTTON, GAP, HEADING};
use crate::ui::{Action, Align, Answer, Icon, Look, Scroll, Ui};
use question::Asking;
use table::{Request, Table};

const AGAIN: Action = Action::new("grading-again", Icon::AGAIN);
const CSV: Action = Action::new(
    "grading-csv",
    Icon("4,5 20,5 20,19 4,19 4,5; 4,10 20,10; 4,14.5 20,14.5; 10,5 10,19"),
);
const HTML: Action =
    Action::new("grading-html", Icon("6,3 14,3 19,8 19,21 6,21 6,3; 9,12 16,12; 9,16 16,16"));

/// The name under which the folder of hand-ins is remembered.
const LAST_FOLDER: &str = "hand-ins";

const NARROWEST_CHOICE: i32 = 260;

/// More warnings than this would push a notice's button off the screen.
const MOST_NOTES: usize = 8;

/// What has come of the work on another thread.
#[derive(Default)]
struct Outcome {
    book: Option<Gradebook>,
    question: Option<classroom::Question>,
    /// What to tell of how it went.
    notes: Vec<Message>,
}

pub(super) struct Grading {
    exercises: Vec<(Exercise, String)>,
    chosen: usize,
    hand_ins: PathBuf,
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
    HandIns(Chooser),
    Report(Chooser),
    /// Work on another thread, which reports the share that it has done.
    Busy(JoinHandle<Outcome>, mpsc::Receiver<f64>, f64),
    Question(Asking),
    Notice(String),
}

impl Dialog {
    fn busy(work: impl FnOnce(&(dyn Fn(usize, usize) + Sync)) -> Outcome + Send + 'static) -> Self {
        let (sender, shares) = mpsc::channel();
        let thread = std::thread::spawn(move || {
            work(&|done, total| _ = sender.send(done as f64 / total.max(1) as f64))
        });
        Self::Busy(thread, shares, 0.0)
    }
}

impl Grading {
    pub(super) fn new(exercises: Vec<Exercise>, language: Language) -> Self {
        let titled = |exercise: Exercise| (exercise.clone(), exercise.title(language));
        Self {
            exercises: exercises.into_iter().map(titled).collect(),
            chosen: 0,
            hand_ins: project::recall(LAST_FOLDER).map_or_else(project::documents, PathBuf::from),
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
        if bar::back(ui, &mut row) && self.table.take().is_none() {
            return Some(Go::Back);
        }
        let Some(table) = &mut self.table else {
            bar::title(ui, row, &ui.say("launcher-grade"));
            self.choices(ui, desk);
            return None;
        };
        let request = table.show(ui, desk).unwrap_or_else(|problem| {
            self.dialog = Some(Dialog::Notice(ui.word(&problem)));
            None
        });
        for (action, endings) in [(HTML, &[".html"]), (CSV, &[".csv"])] {
            if ui.action_right(&mut row, action, Look::OnBar) {
                let name = format!("{}{}", self.exercises[self.chosen].0.id, endings[0]);
                let suggestion = project::unused(&project::parent(&self.hand_ins).join(name));
                self.dialog =
                    Some(Dialog::Report(Chooser::create("grading-save", &suggestion, endings)));
            }
        }
        if ui.tool_right(&mut row, AGAIN, Look::OnBar) {
            self.dialog = Some(self.grade(None));
        }
        bar::title(ui, row, &self.exercises[self.chosen].1);
        match request? {
            Request::Go(go) => return Some(go),
            Request::Answer(answer) => self.dialog = Some(self.answer(answer)),
        }
        None
    }

    fn choices(&mut self, ui: &mut Ui<'_>, mut desk: Rect) {
        ui.label(
            &ui.say("grading-which"),
            desk.cut_top(44),
            HEADING.coloured(theme::BAR),
            Align::Left,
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
                    let folder = if self.hand_ins.is_file() {
                        project::parent(&self.hand_ins)
                    } else {
                        &self.hand_ins
                    };
                    (self.chosen, self.dialog) = (
                        index,
                        Some(Dialog::HandIns(Chooser::folder("grading-where", folder, &[".zip"]))),
                    );
                }
                ui.value(title, place.padded(GAP, 0), BODY);
            }
            (self.exercises.len() as i32 + columns - 1) / columns * height
        });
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
        Dialog::busy(move |progress| {
            let mut outcome = Outcome { notes: Vec::from_iter(note), ..Outcome::default() };
            let graded = Gathering::of(&hand_ins).and_then(|gathering| {
                match gathering.find(&exercise, &answers)? {
                    Finding::Question(question) => outcome.question = Some(question),
                    Finding::Pupils(roll) => {
                        let book =
                            Gradebook::grade(&exercise, gathering, roll, language, progress)?;
                        outcome.notes.extend(book.warnings.iter().cloned());
                        outcome.book = Some(book);
                    }
                }
                Ok(())
            });
            outcome.notes.extend(graded.err());
            outcome
        })
    }

    fn finish(&mut self, Outcome { book, question, notes }: Outcome) {
        let shown = self.shown.take();
        self.table = book.map(|book| Table::new(book, shown.as_deref())).or(self.table.take());
        let told = notes.iter().take(MOST_NOTES).map(|note| note.text(self.language));
        let told: Vec<_> = told.chain((notes.len() > MOST_NOTES).then(|| "…".to_owned())).collect();
        let notice = (!told.is_empty()).then(|| Dialog::Notice(told.join("\n")));
        self.dialog = question.map(Asking::new).map(Dialog::Question).or(notice);
    }

    fn save_report(&mut self, file: &Path) -> Option<Dialog> {
        self.shown = self.table.as_ref().and_then(Table::shown);
        let (book, file) = (self.table.take()?.book, file.to_owned());
        Some(Dialog::busy(move |progress| {
            let saved = Message::new("cli-saved").with("file", project::shown(&file));
            let told = if file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("csv"))
            {
                project::save(&file, book.to_csv().as_bytes()).map(|()| vec![saved])
            } else {
                let pages = |folder: PathBuf| {
                    Message::new("grade-pages").with("folder", project::shown(&folder))
                };
                book.save_html(&file, progress).map(|folder| vec![saved, pages(folder)])
            };
            let notes = told.unwrap_or_else(|problem| vec![problem]);
            Outcome { book: Some(book), question: None, notes }
        }))
    }

    fn show_dialog(&mut self, ui: &mut Ui<'_>) {
        let Some(mut dialog) = self.dialog.take() else { return };
        let answer = match &mut dialog {
            Dialog::HandIns(chooser) => chooser.show(ui).map(|path| {
                project::remember(LAST_FOLDER, &project::shown(&path));
                (self.hand_ins, self.answers) = (path, Answers::default());
                Some(self.grade(None))
            }),
            Dialog::Question(asking) => asking.show(ui).map(|answer| Some(self.answer(answer))),
            Dialog::Report(chooser) => chooser.show(ui).map(|file| self.save_report(&file)),
            Dialog::Busy(_, _, share) => {
                ui.dialog(&ui.say("grading-busy"), (420, 20)).inspect(|inside| {
                    ui.progress(inside.centred(inside.width, 14), *share, theme::GO)
                });
                Answer::Open
            }
            Dialog::Notice(text) => ui.tell(text),
        };
        self.dialog = answer.or_still(dialog);
    }
}

impl Screen for Grading {
    fn show(&mut self, ui: &mut Ui<'_>) -> Option<Go> {
        let go = ui.enabled_if(self.dialog.is_none(), |ui| self.main(ui));
        self.show_dialog(ui);
        go
    }

    fn tick(&mut self, _elapsed: Duration) -> bool {
        let Some(Dialog::Busy(thread, shares, share)) = &mut self.dialog else { return false };
        *share = shares.try_iter().last().unwrap_or(*share);
        let is_finished = thread.is_finished();
        if let Some(Dialog::Busy(thread, ..)) = self.dialog.take_if(|_| is_finished) {
            self.finish(thread.join().unwrap_or_default());
        }
        true
    }

    fn title(&self, language: Language) -> Option<String> {
        Some(language.say("launcher-grade"))
    }
}
