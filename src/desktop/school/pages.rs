//! Fills in the templates, which escape every value.

use std::sync::OnceLock;

use minijinja::value::Serde;
use minijinja::{Environment, UndefinedBehavior, Value};
use qrcode::QrCode;
use qrcode::render::svg;
use serde_json::json;

use super::call::{Call, Handled, Reply};
use super::database::failure;
use crate::classroom::embedded;
use crate::core::locale::{Language, Message};

macro_rules! templates {
    ($($name:ident),*) => {
        [$((concat!(stringify!($name), ".html"), include_str!(concat!("pages/", stringify!($name), ".html")))),*]
    };
}

pub(super) fn query(name: &str, value: &str) -> String {
    form_urlencoded::Serializer::new(String::new()).append_pair(name, value).finish()
}

fn templates(language: Language) -> &'static Environment<'static> {
    static ALL: [OnceLock<Environment<'static>>; 4] = [const { OnceLock::new() }; 4];
    ALL[language.index()].get_or_init(|| {
        let mut templates = Environment::new();
        let sources = templates!(
            layout, refusal, classes, names, pictures, home, key, board, tiles, projector, pupils,
            list, cards, exercises, gradebook, mark, question, matching, namesakes
        );
        templates.set_loader(move |name: &str| {
            Ok(sources.iter().find(|(own, _)| *own == name).map(|(_, text)| (*text).to_owned()))
        });
        templates.set_undefined_behavior(UndefinedBehavior::Strict);
        templates.add_global("language", language.code());
        templates.add_function("say", move |id: String, it: Option<Value>| {
            let message = Message::new(id);
            match it {
                Some(it) if it.is_integer() => message.with("it", it.as_i64().unwrap_or(0)),
                Some(it) => message.with("it", it.to_string()),
                None => message,
            }
            .text(language)
        });
        templates.add_function("query", |key: String| query("exercise", &key));
        templates.add_function("qr", |address: String| {
            let code = QrCode::new(address).map(|code| code.render::<svg::Color<'_>>().build());
            embedded("svg+xml", code.unwrap_or_default().as_bytes())
        });
        templates
    })
}

pub(super) fn fill(template: &str, language: Language, values: serde_json::Value) -> Handled {
    let page =
        templates(language).get_template(template).and_then(|page| page.render(Serde(&values)));
    Ok(Reply::html(page.map_err(|error| failure(format!("{error:#}")))?))
}

pub(super) fn refusal(problem: &Message, language: Language) -> Reply {
    let text = problem.text(language);
    fill("refusal.html", language, json!({ "problem": text }))
        .unwrap_or_else(|_| Reply::json(&text))
}

pub(super) fn style(_: &Call) -> Handled {
    Ok(Reply::of("text/css", include_str!("pages/style.css")))
}
