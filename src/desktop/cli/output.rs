//! Parsers for the name of a file to save, which refuse an ending that promises another format.

use std::path::PathBuf;

use clap::builder::{PathBufValueParser, TypedValueParser, ValueParser};

use crate::core::locale::fold;

/// The endings by which a system chooses the program that opens a file. Any other is the caller's
/// own business, as is a name with none.
const KNOWN: [&str; 23] = [
    "png", "bmp", "jpg", "jpeg", "gif", "webp", "tif", "tiff", "svg", "mp4", "avi", "webm", "mov",
    "pdf", "doc", "docx", "odt", "xls", "xlsx", "ods", "csv", "html", "zip",
];

/// `wanted` is the id of the message that tells the `own` endings.
fn named(own: &'static [&str], wanted: &'static str) -> ValueParser {
    let check = move |path: PathBuf| {
        let ending = fold(&path.extension().unwrap_or_default().to_string_lossy());
        (own.contains(&&*ending) || !KNOWN.contains(&&*ending)).then_some(path).ok_or(wanted)
    };
    PathBufValueParser::new().try_map(check).into()
}

pub(super) fn picture() -> ValueParser {
    named(&["png", "bmp", "jpg", "jpeg"], "cli-wanted-picture")
}

pub(super) fn gif() -> ValueParser {
    named(&["gif"], "cli-wanted-gif")
}

/// Excel and Word look inside a file with one of their old endings, so those work too.
pub(super) fn csv() -> ValueParser {
    named(&["csv", "xls"], "cli-wanted-csv")
}

pub(super) fn html() -> ValueParser {
    named(&["html", "xls", "doc"], "cli-wanted-html")
}

pub(super) fn text() -> ValueParser {
    named(&[], "cli-wanted-text")
}
