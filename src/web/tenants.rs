//! What a page can hold: the studio or one game, and what each does at the page's word.

use std::sync::Arc;

use serde::Deserialize;

use super::files::Files;
use super::system::{Browser, kept_store, system};
use crate::classroom::{Bulletin, setup_alone};
use crate::core::canvas::Canvas;
use crate::core::locale::{Language, Message};
use crate::project::Keeper;
use crate::project::{Packed, Preference};
use crate::studio::{App, Front, Kiosk, Route};
use crate::system::{Memory, System};
use crate::web::host;

/// `Order` in `web/src/module.ts`.
#[derive(Deserialize)]
pub(super) enum Order {
    Restart,
    Save,
    /// A link to an exercise comes before the work that was open.
    Arrive {
        whereabouts: String,
        to_work: bool,
        link: Option<String>,
    },
    Exercise(String),
    /// Opens the files, which the user has brought.
    Receive,
    /// Takes in the files, which another tab has changed.
    Reflect,
    TooLarge {
        megabytes: u32,
    },
    Unread(String),
    Storage(Storage),
    Back,
    NewExercise,
    /// Makes it the studio of a class's pupil with this name.
    Join(String),
    Post(Bulletin),
    /// The server has kept another device's change of these files.
    SetAside(Vec<String>),
    /// Opens the one file, a pupil's zip, to be looked at.
    Review,
}

#[derive(Deserialize)]
pub(super) enum Storage {
    Works,
    Full,
    Forbidden,
    Offline,
    SignedOut,
    NoRoom,
}

/// Each module has just one of these, and so none of the other's code.
pub(super) trait Tenant {
    fn front(&mut self) -> &mut dyn Front;

    fn obey(&mut self, order: Order, files: Files);

    /// The window's title, the whereabouts, and whether there is a screen to go back to.
    fn names(&mut self) -> Option<(String, String, bool)> {
        None
    }

    fn stage(&self) -> Option<Canvas> {
        None
    }
}

pub(super) struct Studio {
    app: App,
    store: Arc<Memory>,
}

impl Studio {
    /// `languages` are the browser's, the better first.
    pub(super) fn new(
        kept: Files,
        languages: &[String],
        is_teachers: bool,
    ) -> Result<Self, String> {
        let store = Arc::new(kept_store());
        kept.put_in(&store);
        let system = System {
            teaching: is_teachers.then(|| Arc::new(Browser) as _),
            ..system(Arc::clone(&store))
        };
        let chosen = Preference::Language.get(&system);
        let language = chosen
            .iter()
            .chain(languages)
            .find_map(|code| Language::from_code(code))
            .unwrap_or(Language::English);
        let app = App::new(system, Route::Launcher, language).map_err(|it| it.text(language))?;
        Ok(Self { app, store })
    }
}

impl Tenant for Studio {
    fn front(&mut self) -> &mut dyn Front {
        &mut self.app
    }

    fn obey(&mut self, order: Order, files: Files) {
        let app = &mut self.app;
        match order {
            Order::Back => app.go_back(),
            Order::NewExercise => {
                app.open(Route::Author(None)).unwrap_or_else(|problem| app.tell(problem))
            }
            Order::Join(name) => app.join(&name),
            Order::Post(bulletin) => app.post(bulletin),
            Order::SetAside(paths) => app.set_aside(&paths),
            Order::Review => app.review(files.into_folder().entry("program.zip")),
            Order::Restart => {}
            Order::Save => app.save(),
            Order::Arrive { whereabouts, to_work, link } => {
                app.come_back(&whereabouts, to_work && link.is_none());
                link.inspect(|id| app.open_exercise(id));
            }
            Order::Exercise(id) => app.open_exercise(&id),
            Order::Receive => app.receive_all(files.into_folder()),
            Order::Reflect => {
                files.put_in(&self.store);
                app.catch_up();
            }
            Order::TooLarge { megabytes } => {
                app.tell(Message::new("upload-too-large").with("megabytes", megabytes))
            }
            Order::Unread(name) => app.tell(Message::new("upload-unread").in_file(&name)),
            Order::Storage(storage) => self.store.set_trouble(match storage {
                Storage::Works => None,
                Storage::Full => Some(Message::new("browser-full")),
                Storage::Forbidden => Some(Message::new("browser-forbidden")),
                Storage::Offline => Some(Message::new("class-offline")),
                Storage::SignedOut => Some(Message::new("class-signed-out")),
                Storage::NoRoom => Some(Message::new("class-no-room")),
            }),
        }
    }

    fn names(&mut self) -> Option<(String, String, bool)> {
        Some((self.app.title(), self.app.whereabouts(), self.app.is_inside()))
    }

    fn stage(&self) -> Option<Canvas> {
        self.app.stage()
    }
}

pub(super) fn game(zip: Vec<u8>, language: &str) -> Result<Kiosk, String> {
    let (system, language) =
        (system(Arc::default()), Language::from_code(language).unwrap_or(Language::English));
    let setup = Packed::unzip(zip).and_then(|packed| setup_alone(&packed, language));
    Ok(Kiosk::new(&system, setup.map_err(|problem| problem.text(language))?, Arc::new(PageKeeper)))
}

#[derive(Debug)]
struct PageKeeper;

impl Keeper for PageKeeper {
    fn read(&self) -> Option<String> {
        host::recall()
    }

    fn change(
        &self,
        change: &dyn Fn(Option<String>) -> Result<String, Message>,
    ) -> Result<(), Message> {
        host::remember(&change(self.read())?)
            .then_some(())
            .ok_or_else(|| Message::new("debug-no-storage"))
    }
}

impl Tenant for Kiosk {
    fn front(&mut self) -> &mut dyn Front {
        self
    }

    fn obey(&mut self, order: Order, _: Files) {
        if let Order::Restart = order {
            self.restart();
        }
    }
}
