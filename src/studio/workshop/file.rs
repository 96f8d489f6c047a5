//! The workshop's menu, and the dialogs that it leads to.

use super::Workshop;
use super::attachments::{FILES, Files};
use crate::classroom::Recipe;
use crate::core::canvas::Rect;
use crate::core::locale::{Message, fold};
use crate::core::script::Glossary;
use crate::project::{self, Preference, names};
use crate::studio::bar::TEACHER;
use crate::studio::route::{Go, Route, Sharing};
use crate::studio::saving::{
    DUPLICATE, HAND_IN, NEW, OPEN, RENAME, SAVE_AS_FILE, SAVE_AS_PAGE, VERSIONS,
};
use crate::studio::transfer::{Export, FirstFolder, Import, Saved};
use crate::system::{Job, Location, System};
use crate::ui::{Action, Answer, Icon, Key, Look, Prompt, Ui};

const MENU: Action = Action::new("workshop-menu", Icon("5,6 19,6; 5,12 19,12; 5,18 19,18"));
const SAVE: Action = Action::new("workshop-save", Icon::DISK).key(Key::Control('s'));
const SAVE_AS: Action = Action::new("workshop-save-as", DUPLICATE.icon);
const TRANSLATE: Action = Action::new(
    "workshop-translate",
    Icon("arc 12,12,8.5,0,360; 3.5,12 20.5,12; 12,3.5 8.5,8 8.5,16 12,20.5 15.5,16 15.5,8 12,3.5"),
);

const AUTHOR: Action = Action::new("author-from-project", TEACHER);
pub(super) const START_OVER: Action = Action::new("lesson-start-over", Icon::AGAIN);

const ENDING: &str = ".bal";

/// An action, whether the menu has it, and what it does.
type Command = (Action, fn(&Workshop) -> bool, fn(&mut Workshop) -> Option<Go>);

const ALWAYS: fn(&Workshop) -> bool = |_| true;
const OF_WHOLE: fn(&Workshop) -> bool = |workshop| !workshop.is_used_file;
const OUTSIDE_LESSONS: fn(&Workshop) -> bool = |it| it.lesson.is_none() && !it.is_used_file;

const COMMANDS: [Command; 14] = [
    (NEW, OUTSIDE_LESSONS, |workshop| {
        let beside = || project::Project::loose_in(&workshop.project.folder).program_file();
        Some(Go::Instead(if workshop.project.is_loose {
            Route::File(beside())
        } else {
            Route::New
        }))
    }),
    (OPEN, OUTSIDE_LESSONS, |workshop| {
        let (endings, start) =
            (&[ENDING, ".zip", ".html", ".bpr"], FirstFolder::near(&workshop.project));
        Some(Go::To(Route::Import(Import::file("storage-open", endings, start))))
    }),
    (RENAME, OUTSIDE_LESSONS, |workshop| {
        workshop.dialog =
            Some(Dialog::Rename(Prompt::new("workshop-rename", &workshop.project.title())));
        None
    }),
    (
        SAVE_AS,
        |workshop| workshop.project.is_loose && !workshop.is_used_file,
        |workshop| Some(workshop.copy().map_or_else(Go::tell, Go::To)),
    ),
    (
        DUPLICATE,
        |workshop| !workshop.project.is_loose,
        |workshop| Some(Go::Instead(workshop.share(Sharing::Duplicate)?)),
    ),
    (FILES, OF_WHOLE, |workshop| {
        workshop.dialog = Some(Dialog::Files(Files::default()));
        None
    }),
    (SAVE_AS_FILE, OF_WHOLE, |workshop| workshop.share(Sharing::SaveAsFile).map(Go::To)),
    (SAVE_AS_PAGE, OF_WHOLE, |workshop| workshop.share(Sharing::SaveAsPage).map(Go::To)),
    (HAND_IN, OF_WHOLE, |workshop| workshop.share(Sharing::HandIn).map(Go::To)),
    (SAVE, ALWAYS, |workshop| {
        workshop.autosave.touch();
        workshop.latest().and(None)
    }),
    (VERSIONS, ALWAYS, |_| Some(Go::Versions)),
    (TRANSLATE, ALWAYS, |workshop| {
        let (script, assets) = (workshop.document.script(), workshop.document.assets());
        let translated = script.translate(workshop.language, &assets, &Glossary::default());
        let translated = translated.inspect(|text| workshop.document.set_text(text));
        translated.is_none().then(|| Go::tell(Message::new("workshop-mend-first")))
    }),
    (
        AUTHOR,
        |it| {
            it.lesson.is_none()
                && !it.project.is_loose
                && !it.project.folder.join(Recipe::FILE).exists()
        },
        |workshop| {
            workshop.latest().map(|_| Go::Instead(Route::Author(Some(workshop.project.clone()))))
        },
    ),
    (START_OVER, |workshop| workshop.lesson.is_some(), Workshop::start_again_from_starter),
];

pub(super) enum Dialog {
    Menu((i32, i32)),
    Rename(Prompt),
    Files(Files),
    Notice(Message),
}

impl Workshop {
    fn commands(&self) -> Vec<Command> {
        COMMANDS.into_iter().filter(|(_, is_offered, _)| is_offered(self)).collect()
    }

    pub(super) fn file_button(&mut self, ui: &mut Ui<'_>, row: &mut Rect) -> Option<Go> {
        let corner = (row.x, row.bottom() - 4);
        if ui.tool_left(row, MENU, Look::OnBar) {
            self.dialog = Some(Dialog::Menu(corner));
        }
        let (.., command) =
            self.commands().into_iter().find(|(action, ..)| ui.shortcut(*action))?;
        command(self)
    }

    pub(super) fn show_dialog(&mut self, ui: &mut Ui<'_>) -> Option<Go> {
        let mut dialog = self.dialog.take()?;
        let answer = match &mut dialog {
            Dialog::Menu(corner) => {
                let commands = self.commands();
                let actions = Vec::from_iter(commands.iter().map(|(action, ..)| *action));
                ui.menu(*corner, &actions).map(|index| commands[index].2(self))
            }
            Dialog::Rename(prompt) => prompt.show(ui, |typed| self.rename(typed)).map(|()| None),
            Dialog::Files(files) => match self.files(ui, files) {
                Answer::Given(go) => {
                    self.dialog.get_or_insert(dialog);
                    return Some(go);
                }
                answer => answer.map(Some),
            },
            Dialog::Notice(message) => ui.tell(&ui.word(message)),
        };
        match answer {
            Answer::Open => self.dialog = Some(dialog),
            Answer::Cancelled => {}
            Answer::Given(go) => return go,
        }
        None
    }

    /// It is the text in the window that goes out, whether or not it could be saved.
    pub(super) fn share(&mut self, sharing: Sharing) -> Option<Route> {
        Some(Route::Share(sharing, self.project.clone(), self.latest()?.source))
    }

    /// Gives a project its title, or a loose program its file's name.
    fn rename(&mut self, typed: &str) -> Result<(), Message> {
        if !self.project.is_loose {
            // A project is listed only once it has some work.
            self.autosave.touch();
            return self.project.rename(typed);
        }
        let (name, old) = (names::checked(typed)?, self.autosave.file().absolute());
        let name = if fold(&name).ends_with(ENDING) { name } else { name + ENDING };
        self.autosave.rename(&name, &mut self.document)?;
        self.project.program = name;
        if Preference::Program.location(self.autosave.system()) == Some(old) {
            Preference::Program.set_location(self.autosave.system(), self.autosave.file());
        }
        Ok(())
    }

    /// The offer of a loose program with its scenes and banks.
    fn copy(&self) -> Result<Route, Message> {
        let source = self.document.text().to_owned();
        let own = self.project.belongings(self.autosave.system(), &source)?;
        let save = move |system: &System, file: Location| {
            let (source, own) = (source.clone(), own.clone());
            Job::start(system, move |_| {
                project::save_copy(&file, &source, &own).map(Saved::at).map(Some)
            })
        };
        let (stem, start) = (self.project.title(), FirstFolder::near(&self.project));
        Ok(Route::Export(Export {
            title: "workshop-save-as",
            stem,
            ending: ENDING,
            start,
            save: Box::new(save),
        }))
    }
}
