//! The chooser's way through the folders: the user's own, the drives, and what is inside each.

use crate::classroom::Exercise;
use crate::core::canvas::Rect;
use crate::core::locale::Language;
use crate::core::locale::{Message, fold};
use crate::project::{self, Folder, names};
use crate::system::{Bookmark, Location, StoreError, System};
use crate::ui::theme::{self, BODY, BUTTON, GAP, NOTE, STRONG};
use crate::ui::{Action, Answer, Icon, Look, Prompt, Scroll, Ui};

const UP: Action = Action::new("chooser-up", Icon("12,20 12,5; 5.5,11 12,4.5 18.5,11"));
const NEW_FOLDER: Action = Action::new(
    "chooser-new-folder",
    Icon("3,19 3,5 9,5 11,8 21,8 21,19 3,19; 12,11 12,16; 9.5,13.5 14.5,13.5"),
);
const FILE: Icon = Icon("6,3 14,3 19,8 19,21 6,21 6,3");
const ROW: i32 = 34;
const SIDE: i32 = 200;

pub(super) struct Browser {
    pub(super) folder: Location,
    /// That of all the pupils' work.
    pupils: Location,
    /// Those of the files that are listed.
    endings: Vec<&'static str>,
    bookmarks: Vec<(Bookmark, Location)>,
    /// Each name, and whether it is a folder's. A teacher's folder may take files but show none.
    entries: Option<Vec<(String, bool)>>,
    scrolls: [Scroll; 2],
    new_folder: Option<Prompt>,
}

/// A bookmark's icon, and the id of its name unless that is the folder's own.
fn look_of(bookmark: Bookmark) -> (Icon, Option<&'static str>) {
    match bookmark {
        Bookmark::Desktop => {
            (Icon("3,4 21,4 21,16 3,16 3,4; 12,16 12,20; 8,20 16,20"), Some("chooser-desktop"))
        }
        Bookmark::Documents => (
            Icon("6,3 14,3 19,8 19,21 6,21 6,3; 9,12 16,12; 9,16 16,16"),
            Some("chooser-documents"),
        ),
        Bookmark::Downloads => {
            (Icon("12,4 12,14; 7.5,10 12,14.5 16.5,10; 5,20 19,20"), Some("chooser-downloads"))
        }
        Bookmark::Home => {
            (Icon("3,12 12,4 21,12; 6,10.5 6,20 18,20 18,10.5"), Some("chooser-home"))
        }
        Bookmark::Drive => {
            (Icon("7,10 17,10 17,21 7,21 7,10; 9,10 9,3 15,3 15,10; 12,6 12,6.5"), None)
        }
    }
}

/// A row of a list, and whether it is clicked.
fn row(
    ui: &mut Ui<'_>,
    mut row: Rect,
    (icon, colour): (Icon, crate::core::canvas::Colour),
    name: &str,
    is_on: bool,
) -> bool {
    if is_on || ui.hovered(row) {
        ui.rounded(row, 6, theme::SELECTED);
    }
    // The second click of a double one would open whatever has come under the mouse.
    let is_clicked = ui.clicked(row) && ui.presses() == 1;
    ui.icon(icon, row.cut_left(36), 20, colour);
    if row.width > BUTTON {
        ui.value(name, row, if is_on { STRONG } else { BODY });
    }
    is_clicked
}

/// The names that the studio itself gives below `pupils` are English, so they are shown translated.
fn shown_name(pupils: &Location, entry: &Location, language: Language) -> Option<String> {
    let depth = entry
        .path()
        .strip_prefix(pupils.path())
        .ok()
        .filter(|_| language != Language::English)?
        .components()
        .count();
    match (depth, entry.name()) {
        (0, _) => Some(language.say("chooser-pupils")),
        (2, name) if name == project::PROJECTS => Some(language.say("chooser-projects")),
        (2 | 3, name) => Some(Exercise::named(names::stem(&name))?.title(language)),
        _ => None,
    }
}

impl Browser {
    pub(super) fn new(
        system: &System,
        first: Option<Location>,
        endings: Vec<&'static str>,
    ) -> Self {
        let bookmarks = (system.bookmarks)();
        let own = |kind| bookmarks.iter().find(|(own, _)| *own == kind).map(|(_, it)| it.clone());
        let folder = first.or_else(|| own(Bookmark::Documents)).or_else(|| own(Bookmark::Home));
        let folder = folder.unwrap_or_else(|| system.documents.clone());
        let mut browser = Self {
            folder,
            pupils: system.documents.join(project::CLASS).absolute(),
            endings,
            bookmarks,
            entries: None,
            scrolls: Default::default(),
            new_folder: None,
        };
        browser.enter(browser.folder.clone());
        browser
    }

    pub(super) fn enter(&mut self, folder: Location) {
        self.folder = folder.absolute();
        let is_listed = |name: &String| {
            self.endings.iter().any(|ending| fold(name).trim_end_matches(".txt").ends_with(ending))
                || self.endings.contains(&".scene") && project::is_classic_scene(name)
        };
        let inside = Folder(self.folder.clone());
        let files = inside.files().into_iter().filter(is_listed).map(|name| (name, false));
        let all = inside.folders().into_iter().map(|name| (name, true)).chain(files);
        let mut all = Vec::from_iter(all.filter(|(name, _)| !names::is_junk(name)));
        all.sort_by_cached_key(|(name, is_folder)| (!is_folder, fold(name)));
        self.entries = self.folder.list().is_ok().then_some(all);
        self.scrolls[1] = Scroll::default();
    }

    /// Gives the file that is clicked.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui<'_>,
        mut area: Rect,
        is_saving: bool,
    ) -> Option<Location> {
        let mut chosen = self.bookmarks(
            ui,
            area.cut_left(if area.width < 3 * SIDE { BUTTON + Scroll::BAR_WIDTH } else { SIDE }),
        );
        let mut top = area.cut_top(BUTTON + GAP).cut_top(BUTTON);
        if ui.tool_left(&mut top, UP, Look::Plain.usable_if(self.folder.path().parent().is_some()))
        {
            chosen = Some(self.folder.parent());
        }
        if is_saving && ui.sparing_right(&mut top, SIDE, NEW_FOLDER, Look::Plain) {
            self.new_folder = Some(Prompt::new("chooser-new-folder", ""));
        }
        // The end of a path says more than its start.
        let (mut whole, place) = (self.folder.shown(), top.padded(4, 0));
        for folder in self.folder.path().ancestors().map(|path| self.folder.with_path(path)) {
            let (end, name) = (folder.shown().len(), folder.name());
            if let Some(shown) = shown_name(&self.pupils, &folder, ui.language())
                .filter(|_| whole.get(..end).is_some_and(|it| it.ends_with(&name)))
            {
                whole.replace_range(end - name.len()..end, &shown);
            }
        }
        let mut ends = whole.match_indices(['/', '\\']).map(|(at, _)| format!("…{}", &whole[at..]));
        let fits = |text: &String| ui.text_width(text, NOTE) <= place.width;
        let shown = Some(whole.clone()).filter(fits).or_else(|| ends.find(fits));
        ui.value(&shown.unwrap_or_else(|| self.folder.name()), place, NOTE);
        match self.list(ui, area, is_saving) {
            Some((file, false)) => return Some(file),
            clicked => chosen
                .or(clicked.map(|(folder, _)| folder))
                .into_iter()
                .for_each(|it| self.enter(it)),
        }
        None
    }

    fn bookmarks(&mut self, ui: &mut Ui<'_>, area: Rect) -> Option<Location> {
        let mut clicked = None;
        self.scrolls[0].show(ui, area, |ui, mut rows| {
            for (bookmark, folder) in &self.bookmarks {
                let (icon, id) = look_of(*bookmark);
                let own = || {
                    Some(folder.name())
                        .filter(|name| !name.is_empty())
                        .unwrap_or_else(|| folder.shown())
                };
                let (name, place) = (id.map_or_else(own, |id| ui.say(id)), rows.cut_top(BUTTON));
                id.inspect(|id| ui.landmark(id, place));
                if row(ui, place, (icon, theme::ACCENT), &name, *folder == self.folder) {
                    clicked = Some(folder.clone());
                }
            }
            self.bookmarks.len() as i32 * BUTTON
        });
        clicked
    }

    /// Gives what is clicked, and whether it is a folder.
    fn list(&mut self, ui: &mut Ui<'_>, area: Rect, is_saving: bool) -> Option<(Location, bool)> {
        ui.framed(area, (1, theme::EDGE), theme::SHADE);
        let Some(entries) = &self.entries else {
            let id = if is_saving { "chooser-unlisted" } else { "file-forbidden" };
            ui.paragraph(&ui.say(id), area.inset(2 * GAP), NOTE);
            return None;
        };
        if entries.is_empty() {
            ui.paragraph(&ui.say("chooser-empty"), area.inset(2 * GAP), NOTE);
        }
        let (side, mut clicked) = (ui.target(ROW), None);
        self.scrolls[1].show(ui, area.inset(4), |ui, rows| {
            let places = (rows.y..area.bottom())
                .step_by(side as usize)
                .map(|y| Rect::new(rows.x, y, rows.width, side));
            for (place, (name, is_folder)) in
                places.zip(entries).filter(|(it, _)| it.bottom() > area.y)
            {
                let icon =
                    if *is_folder { (Icon::FOLDER, theme::WARNING) } else { (FILE, theme::ACCENT) };
                let shown = shown_name(&self.pupils, &self.folder.join(name), ui.language());
                if row(ui, place, icon, shown.as_ref().unwrap_or(name), false) {
                    clicked = Some((Folder(self.folder.clone()).entry(name), *is_folder));
                }
            }
            entries.len() as i32 * side
        });
        clicked
    }

    pub(super) fn has_dialog(&self) -> bool {
        self.new_folder.is_some()
    }

    pub(super) fn dialog(&mut self, ui: &mut Ui<'_>) {
        let Some(prompt) = &mut self.new_folder else { return };
        let answer = prompt.show(ui, |name| {
            let folder = self.folder.join(names::checked(name)?);
            match folder.create_folder() {
                Err(StoreError::Changed) if folder.is_folder() => Ok(folder),
                made => made.map(|()| folder).map_err(Message::from),
            }
        });
        self.new_folder.take_if(|_| !matches!(answer, Answer::Open));
        if let Answer::Given(folder) = answer {
            self.enter(folder);
        }
    }
}
