//! Fills in the HTML templates. They escape every value, and a page needs no other file.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use minijinja::value::Serde;
use minijinja::{Environment, UndefinedBehavior};
use serde_json::{Value, json};

use crate::bank::Cell;
use crate::canvas::Canvas;
use crate::files::Folder;
use crate::locale::{Language, Message};

const TEMPLATES: [(&str, &str); 5] = [
    ("page.html", include_str!("page.html")),
    ("style.css", include_str!("style.css")),
    ("work.html", include_str!("work.html")),
    ("class.html", include_str!("class.html")),
    ("pupil.html", include_str!("pupil.html")),
];

/// What `page.html` has in its head.
const SIGNATURE: &str = r#"<meta name="generator" content="baltik">"#;

pub(super) struct Pages(Environment<'static>);

impl Pages {
    pub(super) fn new(language: Language) -> Self {
        let mut templates = Environment::new();
        templates.set_loader(|name: &str| {
            Ok(TEMPLATES.iter().find(|(own, _)| *own == name).map(|(_, text)| (*text).to_owned()))
        });
        templates.set_undefined_behavior(UndefinedBehavior::Strict);
        templates.add_global("language", language.code());
        templates.add_function("say", move |id: String| Message::new(id).text(language));
        Self(templates)
    }

    pub(super) fn fill(&self, template: &str, values: &Value) -> Result<String, Message> {
        let page = self.0.get_template(template).and_then(|page| page.render(Serde(values)));
        page.map_err(|error| Message::new("file-other").with("cause", error.to_string()))
    }
}

/// Whether a folder has only pages that were made here.
pub(super) fn are_all(folder: &Folder) -> bool {
    let files: Vec<_> =
        folder.files().into_iter().filter(|name| !super::names::is_junk(name)).collect();
    let is_ours = |name: &String| folder.read_text(name).is_ok_and(|page| page.contains(SIGNATURE));
    files.iter().all(|name| name.ends_with(".html")) && files.first().is_some_and(is_ours)
}

/// An address that holds the picture itself. `format` is `png` or `gif`.
pub(super) fn embedded(format: &str, bytes: &[u8]) -> String {
    format!("data:image/{format};base64,{}", BASE64_STANDARD.encode(bytes))
}

/// What the `picture` macro shows: a canvas, and the place of a cell to mark in per cent of it.
pub(super) fn picture(canvas: &Canvas, cell: Option<Cell>) -> Value {
    let share =
        |part: i32, whole: i32| format!("{:.2}", f64::from(part) * 100.0 / f64::from(whole));
    let (width, height) = (canvas.width(), canvas.height());
    let mark =
        cell.map(Cell::rect).filter(|rect| rect.intersect(canvas.bounds()) == *rect).map(|rect| {
            [
                share(rect.x, width),
                share(rect.y, height),
                share(rect.width, width),
                share(rect.height, height),
            ]
        });
    json!({"address": embedded("png", &canvas.to_png().unwrap_or_default()), "mark": mark})
}
