//! Saves a run as a recording or as a GIF.

use std::path::{Path, PathBuf};
use std::thread::JoinHandle;

use crate::core::locale::Message;
use crate::project;
use crate::project::debug::{Film, Playback, Session};
use crate::studio::storage::Chooser;
use crate::ui::{Action, Answer, Icon, Ui};

pub(super) const EXPORT: Action =
    Action::new("export", Icon("12,4 12,14; 7.5,10 12,14.5 16.5,10; 5,16 5,20 19,20 19,16"));
const KINDS: [(Action, &[&str]); 2] = [
    (
        Action::new("export-gif", Icon("4,5 20,5 20,19 4,19 4,5; fill 10.5,10 14,12 10.5,14")),
        &[".gif"],
    ),
    (
        Action::new("export-recording", Icon("arc 12,12,8,0,360; fill arc 12,12,3,0,360")),
        &[".input"],
    ),
];

pub(super) enum Export {
    Menu((i32, i32)),
    Naming(Box<Chooser>),
    /// A long film takes seconds, so it is made on another thread.
    Saving(JoinHandle<Result<(), Message>>, PathBuf),
    Told(Message),
}

impl Export {
    /// Shows the present step, and gives the next.
    pub(super) fn show(self, ui: &mut Ui<'_>, session: &Session, program: &Path) -> Option<Self> {
        match self {
            Self::Menu(corner) => match ui.menu(corner, &KINDS.map(|(action, _)| action)) {
                Answer::Open => Some(self),
                Answer::Cancelled => None,
                Answer::Given(kind) => {
                    let endings = KINDS[kind].1;
                    let suggestion = project::unused(&program.with_extension(&endings[0][1..]));
                    Some(Self::Naming(Box::new(Chooser::create("export", &suggestion, endings))))
                }
            },
            Self::Naming(mut chooser) => match chooser.show(ui) {
                Answer::Open => Some(Self::Naming(chooser)),
                Answer::Cancelled => None,
                Answer::Given(file) => Some(Self::save(session, file)),
            },
            Self::Saving(thread, file) if thread.is_finished() => {
                ui.redraw();
                let saved = Message::new("cli-saved").with("file", project::shown(&file));
                Some(Self::Told(thread.join().ok()?.err().unwrap_or(saved)))
            }
            Self::Saving(..) => {
                ui.dialog(&ui.say("export-busy"), (360, 0));
                Some(self)
            }
            Self::Told(ref message) => {
                (!ui.notice(&ui.say("export"), &ui.word(message))).then_some(self)
            }
        }
    }

    fn save(session: &Session, file: PathBuf) -> Self {
        let (recording, path) = (session.recording(), file.clone());
        let start = session.setup.start(recording.seed.unwrap_or(0));
        let save = move || {
            _ = std::fs::create_dir_all(project::parent(&path));
            match path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("gif")) {
                true => Film::save(Playback::new(start, &recording, None), &path),
                false => project::save(&path, recording.to_string().as_bytes()),
            }
        };
        Self::Saving(std::thread::spawn(save), file)
    }
}
