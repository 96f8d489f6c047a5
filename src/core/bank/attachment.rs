//! A project's file that a program names: a used program, lines to read, or a sound.

use std::sync::{Arc, OnceLock};

use crate::core::locale::{Message, decode, fold};
use crate::core::sound::Recorded;

/// Of the files that `read_lines` reads.
pub(crate) const DATA_ENDINGS: [&str; 3] = [".txt", ".csv", ".tsv"];

/// The form in which files' names are compared: folded, and with `/`.
pub(crate) fn file_key(name: &str) -> String {
    fold(name.trim()).replace('\\', "/").trim_start_matches("./").to_owned()
}

/// A wrong one keeps its message, which matters only if the program uses it.
pub(crate) struct Attachment {
    /// Its path from the program's folder.
    pub(crate) name: String,
    bytes: Result<Vec<u8>, Message>,
    /// Decoding takes long, so it waits for the first need.
    sound: OnceLock<Result<Arc<Recorded>, Message>>,
}

impl Attachment {
    pub(crate) fn new(name: String, bytes: Result<Vec<u8>, Message>) -> Self {
        Self { name, bytes, sound: OnceLock::new() }
    }

    fn read<T>(&self, read: impl FnOnce(&[u8]) -> Result<T, Message>) -> Result<T, Message> {
        read(self.bytes.as_ref().map_err(Clone::clone)?).map_err(|it| it.in_file(&self.name))
    }

    pub(crate) fn text(&self) -> Result<String, Message> {
        self.read(|bytes| Ok(decode(bytes)?))
    }

    pub(crate) fn sound(&self) -> Result<Arc<Recorded>, Message> {
        self.sound.get_or_init(|| self.read(Recorded::read).map(Arc::new)).clone()
    }
}

impl std::fmt::Debug for Attachment {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Attachment({})", self.name)
    }
}
