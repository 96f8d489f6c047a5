//! The dialog that picks a file to open, a folder, or the name of a new file.

use std::path::{Path, PathBuf};

use crate::core::canvas::Rect;
use crate::core::locale::{Message, fold};
use crate::project::{self, Folder};
use crate::ui::theme::{self, BODY, BUTTON, GAP, NOTE};
use crate::ui::{Action, Align, Answer, Field, Finish, Icon, Look, Scroll, Ui};

const UP: Action = Action::new("chooser-up", Icon("12,20 12,5; 5.5,11 12,4.5 18.5,11"));
const HOME: Action =
    Action::new("chooser-home", Icon("3,12 12,4 21,12; 6,10.5 6,20 18,20 18,10.5"));
const FILE: Icon = Icon("6,3 14,3 19,8 19,21 6,21 6,3");
const ROW: i32 = 32;

/// What Windows does not allow in a name, and so no pupil's file should have.
const FORBIDDEN: &[char] = &['<', '>', ':', '"', '|', '?', '*'];

pub(in crate::studio) struct Chooser {
    /// The id of the message that says what is being chosen.
    title: &'static str,
    purpose: Purpose,
    /// The endings, with their dots, of the files that are listed; a new file gets the first.
    endings: &'static [&'static str],
    folder: PathBuf,
    /// Each name, and whether it is a folder's.
    entries: Vec<(String, bool)>,
    name: Field,
    refusal: Option<Message>,
    scroll: Scroll,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    Open,
    Create,
    Folder,
}

impl Chooser {
    /// Picks a file that exists.
    pub(in crate::studio) fn open(
        title: &'static str,
        folder: &Path,
        endings: &'static [&'static str],
    ) -> Self {
        let (entries, name, scroll) = Default::default();
        let mut chooser = Self {
            title,
            purpose: Purpose::Open,
            endings,
            folder: PathBuf::new(),
            entries,
            name,
            refusal: None,
            scroll,
        };
        chooser.enter(folder);
        chooser
    }

    /// Picks a name that no file has yet, starting from a suggestion.
    pub(in crate::studio) fn create(
        title: &'static str,
        suggestion: &Path,
        endings: &'static [&'static str],
    ) -> Self {
        let name = Field::new(&suggestion.file_stem().unwrap_or_default().to_string_lossy());
        Self {
            purpose: Purpose::Create,
            name,
            ..Self::open(title, project::parent(suggestion), endings)
        }
    }

    /// Picks a folder, or a file with one of the endings.
    pub(in crate::studio) fn folder(
        title: &'static str,
        folder: &Path,
        endings: &'static [&'static str],
    ) -> Self {
        Self { purpose: Purpose::Folder, ..Self::open(title, folder, endings) }
    }

    fn enter(&mut self, folder: &Path) {
        self.folder = std::path::absolute(folder).unwrap_or_default();
        let inside = Folder::Disk(self.folder.clone());
        let is_listed = |name: &String| {
            self.endings.iter().any(|ending| fold(name).trim_end_matches(".txt").ends_with(ending))
                || self.endings.contains(&".scene") && project::is_classic_scene(name)
        };
        let files = inside.files().into_iter().filter(is_listed).map(|name| (name, false));
        self.entries = inside
            .folders()
            .into_iter()
            .map(|name| (name, true))
            .chain(files)
            .filter(|(name, _)| !name.starts_with('.'))
            .collect();
        self.entries.sort_by_cached_key(|(name, is_folder)| (!is_folder, fold(name)));
        if cfg!(windows) && self.folder.parent().is_none() {
            let drives = ('C'..='Z')
                .map(|letter| format!("{letter}:\\"))
                .filter(|drive| Path::new(drive).is_dir());
            self.entries.splice(..0, drives.map(|drive| (drive, true)));
        }
        (self.scroll, self.refusal) = (Scroll::default(), None);
    }

    pub(in crate::studio) fn show(&mut self, ui: &mut Ui<'_>) -> Answer<PathBuf> {
        let Some(mut inside) = ui.dialog(&ui.say(self.title), (660, 440)) else {
            return Answer::Cancelled;
        };
        let mut top = inside.cut_top(BUTTON + GAP).cut_top(BUTTON);
        let parent = self.folder.parent().map(Path::to_owned);
        if ui.tool_left(&mut top, UP, Look::Plain.usable_if(parent.is_some())) {
            self.enter(&parent.unwrap_or_default());
        }
        if ui.tool_left(&mut top, HOME, Look::Plain) {
            self.enter(&project::documents());
        }
        ui.value(&project::shown(&self.folder), top.padded(4, 0), NOTE);
        if let Some(refusal) = &self.refusal {
            let text = ui.word(refusal);
            let place = inside.cut_bottom(ui.paragraph_height(&text, inside.width, BODY));
            ui.paragraph(&text, place, BODY.coloured(theme::ERROR));
        }
        let mut bottom = inside.cut_bottom(BUTTON + GAP).cut_bottom(BUTTON);
        let id = ["chooser-open", "chooser-save", "chooser-folder"][self.purpose as usize];
        let confirms = ui.action_right(&mut bottom, Action::new(id, Icon::TICK), Look::Main);
        let is_typed = self.name.show(ui, bottom, BODY, true) == Some(Finish::Accepted);
        match self.list(ui, inside) {
            Some((name, true)) => self.enter(&self.folder.join(name)),
            Some((name, false)) if self.purpose == Purpose::Create => self.name = Field::new(&name),
            Some((name, false)) => return Answer::Given(self.folder.join(name)),
            None if confirms || is_typed => return self.confirm(),
            None => {}
        }
        Answer::Open
    }

    /// Shows the entries, and gives the one that is clicked.
    fn list(&mut self, ui: &mut Ui<'_>, area: Rect) -> Option<(String, bool)> {
        ui.framed(area, (1, theme::EDGE), theme::SHADE);
        if self.entries.is_empty() {
            ui.label(&ui.say("chooser-empty"), area, NOTE, Align::Centre);
        }
        let mut clicked = None;
        self.scroll.show(ui, area.inset(4), |ui, rows| {
            let places = (rows.y..area.bottom())
                .step_by(ROW as usize)
                .map(|y| Rect::new(rows.x, y, rows.width, ROW));
            for (mut row, (name, is_folder)) in
                places.zip(&self.entries).filter(|(row, _)| row.bottom() > area.y)
            {
                if ui.hovered(row) {
                    ui.rounded(row, 6, theme::SELECTED);
                }
                // The second click of a double one would open whatever has come under the mouse.
                if ui.clicked(row) && ui.presses() == 1 {
                    clicked = Some((name.clone(), *is_folder));
                }
                let (icon, colour) =
                    if *is_folder { (Icon::FOLDER, theme::WARNING) } else { (FILE, theme::ACCENT) };
                ui.icon(icon, row.cut_left(36), 20, colour);
                ui.value(name, row, BODY);
            }
            self.entries.len() as i32 * ROW
        });
        clicked
    }

    fn confirm(&mut self) -> Answer<PathBuf> {
        let typed = self.name.text().trim().trim_matches('"').to_owned();
        let mut path = self.folder.join(&typed);
        let ending = self.endings.first().copied().unwrap_or_default();
        let refusal = match self.purpose {
            Purpose::Folder if path.exists() => {
                return Answer::Given(if typed.is_empty() { self.folder.clone() } else { path });
            }
            _ if typed.is_empty() => "chooser-no-name",
            _ if path.is_dir() => {
                self.enter(&path);
                self.name = Field::default();
                return Answer::Open;
            }
            Purpose::Open | Purpose::Folder if project::find(&path, ending).is_file() => {
                return Answer::Given(project::find(&path, ending));
            }
            Purpose::Open | Purpose::Folder => "file-missing",
            Purpose::Create
                if path
                    .file_name()
                    .is_none_or(|name| name.to_string_lossy().contains(FORBIDDEN)) =>
            {
                "chooser-wrong-name"
            }
            Purpose::Create => {
                if !fold(&typed).ends_with(ending) {
                    path.as_mut_os_string().push(ending);
                }
                if !project::find(&path, "").exists() {
                    return Answer::Given(path);
                }
                "chooser-taken"
            }
        };
        self.refusal = Some(Message::new(refusal));
        Answer::Open
    }
}
