//! What a page can hold: the studio or one game, and what each does at the page's word.

use std::sync::Arc;

use serde::Deserialize;

use super::files::Files;
use super::system::{kept_store, system};
use crate::classroom::setup_alone;
use crate::core::locale::{Language, Message};
use crate::project::{Packed, Preference};
use crate::studio::{App, Front, Kiosk, Route};
use crate::system::Memory;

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
}

#[derive(Deserialize)]
pub(super) enum Storage {
    Works,
    Full,
    Forbidden,
}

/// Each module has just one of these, and so none of the other's code.
pub(super) trait Tenant {
    fn front(&mut self) -> &mut dyn Front;

    fn obey(&mut self, order: Order, files: Files);

    /// The window's title, and the whereabouts.
    fn names(&mut self) -> Option<(String, String)> {
        None
    }
}

pub(super) struct Studio {
    app: App,
    store: Arc<Memory>,
}

impl Studio {
    /// `languages` are the browser's, the better first.
    pub(super) fn new(kept: Files, languages: &[String]) -> Result<Self, String> {
        let store = Arc::new(kept_store());
        kept.put_in(&store);
        let system = system(Arc::clone(&store));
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
            }),
        }
    }

    fn names(&mut self) -> Option<(String, String)> {
        Some((self.app.title(), self.app.whereabouts()))
    }
}

pub(super) fn game(zip: Vec<u8>, language: &str) -> Result<Kiosk, String> {
    let (system, language) =
        (system(Arc::default()), Language::from_code(language).unwrap_or(Language::English));
    let setup = Packed::unzip(zip).and_then(|packed| setup_alone(&packed, language));
    Ok(Kiosk::new(&system, setup.map_err(|problem| problem.text(language))?))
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
