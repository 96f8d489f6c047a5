//! A project inside a web page: the player's page with one more element, which has the project's zip.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::{Deserialize, Serialize};

use super::folder::Contents;
use crate::core::locale::{Language, Message, fold};

/// In the player's page it is empty.
pub(crate) const OPENING: &str = r#"<script id="project" type="application/json">"#;

/// What `web/src/player.ts` reads.
#[derive(Serialize, Deserialize)]
struct Cargo {
    format: u64,
    title: String,
    language: String,
    /// In Base64.
    zip: String,
}

pub(crate) fn is_page(name: &str) -> bool {
    [".html", ".htm"].iter().any(|ending| fold(name).ends_with(ending))
}

pub(crate) fn with_project(player: &str, title: &str, language: Language, zip: &[u8]) -> String {
    let (title, language) = (title.to_owned(), language.code().to_owned());
    let cargo = Cargo { format: 1, title, language, zip: BASE64_STANDARD.encode(zip) };
    // With no `<` in it, no title can end the element.
    let json = serde_json::to_string(&cargo).unwrap_or_default().replace('<', "\\u003c");
    player.replacen(OPENING, &format!("{OPENING}{json}"), 1)
}

pub(super) fn project_in(page: &str) -> Contents {
    let json = page.split_once(OPENING).and_then(|(_, rest)| rest.split('<').next());
    let cargo = json.and_then(|json| serde_json::from_str::<Cargo>(json).ok());
    let zip = cargo.and_then(|cargo| BASE64_STANDARD.decode(cargo.zip).ok());
    zip.ok_or_else(|| Message::new("page-no-project"))
}
