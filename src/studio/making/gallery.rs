//! The dialog that shows a folder's scenes or banks as pictures, for those who cannot read yet.

use super::work::Work;
use super::workspace::Workspace;
use crate::core::bank::{Assets, STAGE_HEIGHT, STAGE_WIDTH};
use crate::core::canvas::{Canvas, Rect};
use crate::core::locale::Language;
use crate::project::{self, Folder};
use crate::system::Location;
use crate::ui::theme::{self, BODY, GAP, NOTE};
use crate::ui::{Align, Answer, Icon, Scroll, Ui};

const NARROWEST_TILE: i32 = 220;
const CAPTION: i32 = 30;

pub(in crate::studio) struct Gallery {
    /// The id of the message that says what is being chosen.
    title: &'static str,
    /// Each file with its picture, which is made when it first comes into view.
    files: Vec<(Location, Option<Option<Canvas>>)>,
    folder: Folder,
    picture: fn(&[u8], &Assets) -> Option<Canvas>,
    caption: fn(&Location, Language) -> String,
    scroll: Scroll,
}

/// The files of one kind of work in a folder.
pub(in crate::studio) fn files_of<W: Work>(
    workspace: &Workspace,
) -> impl Iterator<Item = Location> {
    let (names, folder) = (
        project::files_in(&workspace.system, workspace.folder()),
        Folder(workspace.folder().clone()),
    );
    names.into_iter().filter(|name| W::is_file(name)).map(move |name| folder.entry(&name))
}

impl Gallery {
    pub(in crate::studio) fn of<W: Work>(title: &'static str, workspace: &Workspace) -> Self {
        let picture = |bytes: &[u8], assets: &Assets| {
            Some(W::default().with_contents(bytes).ok()?.picture(assets).halved())
        };
        let files = files_of::<W>(workspace).map(|file| (file, None)).collect();
        let folder = project::as_edited(&workspace.system, workspace.folder());
        Self { title, files, folder, picture, caption: W::title, scroll: Scroll::default() }
    }

    pub(in crate::studio) fn show(&mut self, ui: &mut Ui<'_>, assets: &Assets) -> Answer<Location> {
        let Some(inside) = ui.dialog(&ui.say(self.title), (870, 400)) else {
            return Answer::Cancelled;
        };
        if self.files.is_empty() {
            ui.label(&ui.say("chooser-empty"), inside, NOTE, Align::Centre);
        }
        let mut answer = Answer::Open;
        self.scroll.show(ui, inside, |ui, page| {
            let columns = (page.width / NARROWEST_TILE).max(1);
            let width = page.width / columns;
            let height = (width - 2 * GAP) * STAGE_HEIGHT / STAGE_WIDTH + CAPTION + 2 * GAP;
            let mut bottom = 0;
            for (index, (path, picture)) in (0..).zip(&mut self.files) {
                let tile =
                    Rect::new(index % columns * width, index / columns * height, width, height);
                bottom = tile.bottom();
                let tile = tile.moved(page.x, page.y).inset(GAP / 2);
                if tile.intersect(ui.visible()).area() > 0 {
                    let picture = picture.get_or_insert_with(|| {
                        (self.picture)(&self.folder.read(&path.name()).ok()?, assets)
                    });
                    let caption = (self.caption)(path, ui.language());
                    show_tile(ui, tile, &caption, picture.as_ref());
                    if ui.clicked(tile) {
                        answer = Answer::Given(path.clone());
                    }
                }
            }
            bottom
        });
        answer
    }
}

/// A file that cannot be read has a cross for its picture; opening it tells why.
pub(in crate::studio) fn show_tile(
    ui: &mut Ui<'_>,
    tile: Rect,
    name: &str,
    picture: Option<&Canvas>,
) {
    let border = if ui.hovered(tile) { (3, theme::ACCENT) } else { (1, theme::EDGE) };
    ui.framed(tile, border, theme::SHADE);
    let mut inside = tile.inset(GAP / 2);
    ui.value(name, inside.cut_bottom(CAPTION).padded(4, 0), BODY);
    match picture {
        Some(picture) => ui.picture(picture, inside),
        None => ui.icon(Icon::CLOSE, inside, 48, theme::ERROR),
    }
}
