//! Files that are brought to the studio from outside.

use super::App;
use crate::core::locale::Message;
use crate::studio::route::{Outcome, Route};
use crate::system::Location;

impl App {
    /// Takes what has been dropped on a desktop's window. It stays where it lies.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn receive_dropped(&mut self, files: &[Location]) {
        let is_taken = |file| self.under_dialogs().is_some_and(|screen| screen.takes(file));
        match files {
            [] => self.tell(Message::new("drop-no-file")),
            [file] if is_taken(file) || crate::studio::router::opens(file) => {
                self.receive(file.clone())
            }
            [file] => self.tell(Message::new("upload-unknown").in_file(&file.name())),
            _ => self.tell(Message::new("drop-several")),
        }
    }

    /// Takes a file or a folder that has been picked, dropped or pasted.
    pub(super) fn receive(&mut self, file: Location) {
        while self.screens.len() > 1 && self.screens.last().is_some_and(|it| it.is_dialog()) {
            self.pop();
        }
        self.postponed = None;
        self.save();
        match self.screens.last().is_some_and(|screen| screen.takes(&file)) {
            true => self.resume(Outcome::Imported(file)),
            false => self.follow_or_tell(Route::File(file), false),
        }
        self.shell.is_stale = true;
    }

    pub(crate) fn tell(&mut self, message: Message) {
        self.follow_or_tell(Route::Notice(message), false);
        self.shell.is_stale = true;
    }
}
