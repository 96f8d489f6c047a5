//! Words and messages in Czech, Slovak, Croatian and English, and the decoding of users' text.

mod alphabet;
mod decoding;
mod keyword;
mod language;
mod lines;
mod message;
#[cfg(test)]
pub(crate) mod tests;
mod text;
mod words;

pub(crate) use alphabet::Alphabet;
pub(crate) use decoding::{LineDecoder, decode, decode_name, decode_output};
pub(crate) use keyword::{Keyword, Word};
pub use language::Language;
pub(crate) use lines::{LONGEST_DATA, check_length, for_each_line, words_in};
pub(crate) use message::{Message, problems};
pub(crate) use text::{
    CURLY_QUOTES, as_typed, digit_under, fold, is_invisible, with_digits, without_ligatures,
};
pub(crate) use words::Words;

use include_dir::{Dir, include_dir};

static LOCALES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/locales");

/// The embedded files of one language whose names end in `suffix`.
fn files(language: Language, suffix: &str) -> impl Iterator<Item = &'static str> {
    LOCALES
        .get_dir(language.code())
        .into_iter()
        .flat_map(Dir::files)
        .filter(move |file| file.path().to_string_lossy().ends_with(suffix))
        .filter_map(|file| file.contents_utf8())
}
