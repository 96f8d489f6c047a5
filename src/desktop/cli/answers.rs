//! The flags of `baltik grade` that say whose work is whose, and the questions that they answer.

use clap::{Arg, ArgAction, ArgMatches};

use super::arguments::{all, option};
use super::terminal::{Failure, Terminal};
use crate::classroom::{Answer, Answers, Choice, Folders, Gradebook, Question};
use crate::core::locale::{Language, Message, as_typed};

/// How many flags are suggested below a table.
const MOST_SUGGESTED: usize = 10;

pub(super) fn declare(language: Language) -> [Arg; 5] {
    let repeated =
        |name, value, help| option(name, value, help, language).action(ArgAction::Append);
    let folders = |text: &str| {
        Folders::ALL.into_iter().find(|folders| folders.id() == text).ok_or("cli-wanted-folders")
    };
    [
        repeated("folders", "pupils|classes|attempts|mixed", "cli-grade-folders")
            .value_parser(folders),
        repeated("pupil", "FOLDER", "cli-grade-pupil"),
        repeated("class", "FOLDER", "cli-grade-class"),
        repeated("assignment", "NAME", "cli-grade-assignment"),
        repeated("join", "PUPIL", "cli-grade-join").num_args(2),
    ]
}

pub(super) fn given(matches: &ArgMatches) -> Answers {
    let texts =
        |name| Vec::from_iter(all::<String>(matches, name).iter().map(|text| as_typed(text)));
    let (mut answers, joins) = (Answers::typed(), texts("join"));
    let given = (all(matches, "folders").into_iter().map(Answer::Folders))
        .chain(texts("pupil").into_iter().map(Answer::Pupil))
        .chain(texts("class").into_iter().map(Answer::Class))
        .chain(texts("assignment").into_iter().map(Answer::Assignment))
        .chain(joins.chunks_exact(2).map(|pair| Answer::Join(pair[0].clone(), pair[1].clone())));
    given.for_each(|answer| answers.add(answer));
    answers
}

/// Tells the question, with the flag for each choice.
pub(super) fn ask(question: &Question, terminal: &mut Terminal) -> Failure {
    terminal.complain(&Message::new("cli-grade-question").with("question", question.text.clone()));
    list(&question.choices, terminal);
    Failure::Reported
}

/// Tells how to join the rows that may be one pupil's, and how to count work if all of it is missing.
pub(super) fn suggest(book: &Gradebook, terminal: &mut Terminal) {
    let (mut choices, is_all_missing) = (Vec::<Choice>::new(), book.is_all_missing());
    for choice in book.rows.iter().flat_map(|row| book.corrections(row)) {
        let text = match &choice.answer {
            Answer::Join(one, other) => Message::new("cli-grade-same")
                .with("one", one.as_str())
                .with("other", other.as_str()),
            Answer::Assignment(_) if is_all_missing => choice.text,
            _ => continue,
        };
        if choices.len() < MOST_SUGGESTED && choices.iter().all(|own| own.answer != choice.answer) {
            choices.push(Choice { text, answer: choice.answer });
        }
    }
    if !choices.is_empty() {
        terminal.tell(terminal.language.say("cli-grade-suggestions"));
        list(&choices, terminal);
    }
}

fn list(choices: &[Choice], terminal: &mut Terminal) {
    let lines = choices.iter().filter_map(|choice| Some((flag(&choice.answer)?, &choice.text)));
    let lines: Vec<_> = lines.collect();
    let width = lines.iter().map(|(flag, _)| flag.chars().count()).max().unwrap_or(0);
    for (flag, text) in lines {
        let line = format!("  {flag:width$}  {}", text.text(terminal.language));
        terminal.tell(line.replace(char::is_control, " "));
    }
}

fn flag(answer: &Answer) -> Option<String> {
    // A value that starts like a flag has to be joined to its own.
    let with = |flag, value: &str| {
        format!("--{flag}{}{}", if value.starts_with('-') { '=' } else { ' ' }, quoted(value))
    };
    match answer {
        Answer::Folders(folders) => Some(with("folders", folders.id())),
        Answer::Pupil(folder) => Some(with("pupil", folder)),
        Answer::Class(folder) => Some(with("class", folder)),
        Answer::Assignment(name) => Some(with("assignment", name)),
        Answer::Join(one, other) => Some(format!("--join {} {}", quoted(one), quoted(other))),
        Answer::Separate(..) => None,
    }
}

/// A name as it is typed in a shell. Pupils choose these names, so none may be run when it is pasted.
fn quoted(name: &str) -> String {
    if name.chars().all(|letter| letter.is_alphanumeric() || "-_./".contains(letter)) {
        name.to_owned()
    } else if !name.contains(['"', '$', '`', '\\', '!']) {
        format!("\"{name}\"")
    } else {
        format!("'{}'", name.replace('\'', if cfg!(windows) { "''" } else { r"'\''" }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_stays_text_in_a_shell() {
        assert_eq!(["Les", "Úkol 2", "$(a)"].map(quoted), ["Les", "\"Úkol 2\"", "'$(a)'"]);
    }
}
