//! The way from a program to the editors of its scenes and items, and back.

use std::any::Any;
use std::path::Path;

use super::Workshop;
use super::file::Dialog;
use crate::core::bank::Scene;
use crate::core::canvas::Rect;
use crate::core::locale::{Language, Message, fold};
use crate::project;
use crate::studio::app::{Go, Screen};
use crate::studio::conjure::{self, Conjurer};
use crate::studio::making::{LANDSCAPE, WAND, Work, program};
use crate::studio::painter::{self, Painter};
use crate::studio::scene::SceneBuilder;
use crate::studio::storage::Workspace;
use crate::ui::theme::BUTTON;
use crate::ui::{Action, Icon, Look, Ui};

const PALETTE: Icon = Icon(
    "arc 12,12,9,170,460; 20.9,13.6 19,15 15,15 13.5,17 14.5,19.5 13.6,20.9; fill arc 7.5,12.5,0.5,0,360; fill arc 10,7.8,0.5,0,360; fill arc 15.3,8.5,0.5,0,360",
);

type Opened = Result<Box<dyn Screen>, Message>;

/// Each editor's button, and how it opens, given whether a program waits under it.
type Maker = (Action, fn(Workspace, bool) -> Opened);

const MAKERS: [Maker; 3] = [
    (Action::new("makers-build", LANDSCAPE), |place, has_program| {
        Ok(Box::new(SceneBuilder::new(place, has_program)))
    }),
    (Action::new("makers-conjure", WAND), |place, has_program| {
        Ok(Box::new(Conjurer::new(place, has_program)))
    }),
    (Action::new("makers-paint", PALETTE), |place, _| Ok(Box::new(Painter::new(place)?))),
];

/// The editor that suits a file.
pub(crate) fn open(path: &Path, language: Language) -> Opened {
    let mut path = project::find(path, ".bal");
    if !path.exists() && path.extension().is_none() {
        path.set_extension("bal");
    }
    let name = fold(&project::split(&path).1);
    let place = || Workspace::of_file(project::parent(&path), &name, language);
    Ok(if Scene::is_file(&name) {
        Box::new(SceneBuilder::open(place()?, &path)?)
    } else if name.ends_with(conjure::ENDING) {
        Box::new(Conjurer::open(place()?, &path)?)
    } else if painter::ENDINGS.iter().any(|ending| name.ends_with(ending))
        || project::bank_number(&name).is_some()
    {
        Box::new(Painter::open(place()?, &path)?)
    } else {
        Box::new(Workshop::open(&path, language)?)
    })
}

impl Workshop {
    /// The launcher's buttons, which lead to the editors with no program. They take their places
    /// off the right of a row, with their names as long as there is room for those.
    pub(in crate::studio) fn makers_alone(
        ui: &mut Ui<'_>,
        row: &mut Rect,
    ) -> Result<Option<Box<dyn Screen>>, Message> {
        for (left, (action, open)) in MAKERS.into_iter().enumerate().rev() {
            let has_room = row.width >= ui.action_width(action) + 6 + left as i32 * (BUTTON + 4);
            let button = if has_room { Ui::action_right } else { Ui::tool_right };
            if button(ui, row, action, Look::Plain) {
                return open(Workspace::new(&project::documents(), ui.language())?, false)
                    .map(Some);
            }
        }
        Ok(None)
    }

    /// Leads to a new program with this text.
    pub(in crate::studio) fn starting_with(text: &str, place: &Workspace) -> Go {
        let mut workshop = Self::fresh_in(&place.folder, place.language);
        workshop.document.set_text(text);
        Go::To(Box::new(workshop))
    }

    fn place(&mut self) -> Workspace {
        Workspace {
            folder: project::parent(self.autosave.path()).to_owned(),
            assets: self.document.assets().as_ref().clone(),
            language: self.document.script().language(),
        }
    }

    /// Takes the places of the buttons off the right of the bar.
    pub(super) fn maker_buttons(&mut self, ui: &mut Ui<'_>, row: &mut Rect) -> Option<Go> {
        let (_, open) = MAKERS
            .into_iter()
            .rev()
            .find(|(action, _)| ui.tool_right(row, *action, Look::OnBar))?;
        self.reload()?;
        let opened = open(self.place(), true);
        opened.map_err(|problem| self.dialog = Some(Dialog::Notice(problem))).ok().map(Go::To)
    }

    /// Puts into the program what a screen that has closed made for it.
    pub(super) fn take_from_maker(&mut self, closed: &dyn Screen) {
        let (closed, place, old) = (closed as &dyn Any, self.place(), self.document.text());
        let scene =
            closed.downcast_ref().and_then(|builder: &SceneBuilder| builder.handed_over.as_ref());
        let deeds =
            closed.downcast_ref().and_then(|conjurer: &Conjurer| conjurer.handed_over.as_ref());
        let text = scene.map(|name| program::with_scene(old, name, &place));
        if let Some(text) = text.or_else(|| Some(deeds?.added_to(old, &place))) {
            let first_change = old.chars().zip(text.chars()).take_while(|(old, new)| old == new);
            let at = first_change.map(|(letter, _)| letter.len_utf8()).sum();
            self.document.set_text(&text);
            self.reload();
            self.go_to(at);
        }
    }
}
