//! Fills in the HTML templates. They escape every value, and a page needs no other file.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use minijinja::value::Serde;
use minijinja::{Environment, UndefinedBehavior};
use serde_json::{Value, json};

use crate::core::bank::Cell;
use crate::core::canvas::Canvas;
use crate::core::locale::{Language, Message};

const TEMPLATES: [(&str, &str); 7] = [
    ("page.html", include_str!("page.html")),
    ("style.css", include_str!("style.css")),
    ("work.html", include_str!("work.html")),
    ("class.html", include_str!("class.html")),
    ("card.html", include_str!("card.html")),
    ("pupil.html", include_str!("pupil.html")),
    ("statements.html", include_str!("statements.html")),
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

/// Whether a page was made here.
pub(super) fn is_ours(page: &str) -> bool {
    page.contains(SIGNATURE)
}

/// Whether it is the page that a report has for one pupil.
pub(super) fn is_pupils(page: &str) -> bool {
    is_ours(page) && page.contains(r#"<section class="card work" id="work">"#)
}

/// An address that holds the picture itself. `format` is such as `png`.
pub(crate) fn embedded(format: &str, bytes: &[u8]) -> String {
    format!("data:image/{format};base64,{}", BASE64_STANDARD.encode(bytes))
}

/// What the `picture` macro shows: a canvas, and the cell to mark in it.
pub(super) fn picture(canvas: &Canvas, cell: Option<Cell>) -> Value {
    let address = embedded("png", &canvas.to_png().unwrap_or_default());
    json!({"address": address, "mark": mark((canvas.width(), canvas.height()), cell)})
}

/// The place of a cell in a picture of this size, in per cent of it.
pub(super) fn mark((width, height): (i32, i32), cell: Option<Cell>) -> Option<[String; 4]> {
    let share =
        |part: i32, whole: i32| format!("{:.2}", f64::from(part) * 100.0 / f64::from(whole));
    let rect = cell?.rect();
    (rect.right() <= width && rect.bottom() <= height).then(|| {
        [
            share(rect.x, width),
            share(rect.y, height),
            share(rect.width, width),
            share(rect.height, height),
        ]
    })
}
