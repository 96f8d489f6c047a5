//! Adds to a program's text what the scene builder and the conjuring mode make for it.

use super::workspace::Workspace;
use crate::core::bank::scene_key;
use crate::core::locale::{Language, Words, fold};
use crate::core::script::Script;
use crate::core::script::assist::is_word_letter;

pub(in crate::studio) fn scene_statement(name: &str, language: Language) -> String {
    format!("{} \"{name}\"", Words::of(language).spell("scene"))
}

/// The id of the word that a line starts with.
fn first_word(line: &str, language: Language) -> Option<&'static str> {
    let word = line.trim_start().split(|letter: char| !is_word_letter(letter)).next()?;
    Words::of(language).id(&fold(word))
}

pub(in crate::studio) fn is_statement(line: &str) -> bool {
    let line = line.trim_start();
    !line.is_empty() && !line.starts_with('#') && !line.starts_with("//")
}

/// A program that shows a scene. Its first scene comes before everything that it does, since a
/// scene wipes the stage; a further one comes at the end.
pub(in crate::studio) fn with_scene(program: &str, name: &str, workspace: &Workspace) -> String {
    let starts_with = |line: &str, id| first_word(line, workspace.language) == Some(id);
    let statement = scene_statement(name, workspace.language) + "\n";
    match program.lines().rfind(|line| starts_with(line, "scene")) {
        Some(last) if last.split('"').nth(1).map(scene_key) == Some(scene_key(name)) => {
            program.to_owned()
        }
        Some(_) => followed_by(program, &statement, workspace),
        None => {
            let lines = program.split_inclusive('\n');
            let heading =
                lines.take_while(|line| !is_statement(line) || starts_with(line, "language"));
            let (heading, rest) = program.split_at(heading.map(str::len).sum());
            followed_by(heading, &(statement + rest), workspace)
        }
    }
}

/// A program with more lines at its end. It declares its language if it would otherwise be read
/// in another, as a Slovak one with few words would be in Czech.
pub(in crate::studio) fn followed_by(program: &str, lines: &str, workspace: &Workspace) -> String {
    let gap = if program.is_empty() || program.ends_with('\n') { "" } else { "\n" };
    let (text, language) = (format!("{program}{gap}{lines}"), workspace.language);
    let is_clear = Script::new(&text, &workspace.assets, &[]).language() == language;
    if is_clear || !text.lines().any(is_statement) {
        return text;
    }
    format!("{} {}\n{text}", Words::of(language).spell("language"), language.code())
}
