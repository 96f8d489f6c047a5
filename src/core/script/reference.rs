//! The reference of the built-in commands, made from their declarations.

use std::fmt::Write;

use super::commands::{CHECKS, CONSTANTS, TOPICS};
use crate::core::locale::{Language, Message, Words};
use crate::core::run::Key;

/// A Markdown page in one language.
pub(crate) fn reference(language: Language) -> String {
    let mut page = format!(
        "# {}\n\n{}\n",
        language.say("reference-title"),
        language.say("reference-introduction")
    );
    let others: Vec<_> = Language::ALL.into_iter().filter(|other| *other != language).collect();
    for (topic, commands) in TOPICS.into_iter().chain([CHECKS]) {
        let title = Message::new(format!("topic-{topic}")).text(language);
        let columns =
            [language.say("reference-command"), language.say("reference-meaning")].join(" | ");
        let codes: Vec<_> = others.iter().map(|other| other.code()).collect();
        _ = write!(page, "\n## {title}\n\n| {columns} | {} |\n|---|---|---|\n", codes.join(", "));
        for command in commands {
            let spellings: Vec<_> =
                others.iter().map(|other| Words::of(*other).spell(command.id)).collect();
            _ = writeln!(
                page,
                "| `{}` | {} | {} |",
                command.usage(language),
                command.help().text(language),
                quoted(&spellings)
            );
        }
    }
    let values = CONSTANTS.map(|(word, _)| Words::of(language).spell(word.id()));
    _ = write!(page, "\n## {}\n\n{}\n", language.say("reference-values"), quoted(&values));
    _ = write!(
        page,
        "\n## {}\n\n{}\n",
        language.say("reference-keys"),
        quoted(&Key::names(language))
    );
    page
}

fn quoted(words: &[impl AsRef<str>]) -> String {
    words.iter().map(|word| format!("`{}`", word.as_ref())).collect::<Vec<_>>().join(", ")
}
