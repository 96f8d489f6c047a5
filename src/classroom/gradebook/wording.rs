//! What a gradebook says in words, the same in the terminal, the studio and the files.

use super::book::Gradebook;
use super::row::Row;
use super::status::{Flag, Status};
use crate::classroom::finder::{Answer, Choice};
use crate::core::locale::{Language, Message};

/// How many other pupils a flag names.
const MOST_NAMED: usize = 5;

/// A column that tells pupils of one name apart.
#[derive(Clone, Copy)]
pub(crate) enum Detail {
    Id,
    Class,
}

impl Detail {
    pub(crate) const ALL: [Self; 2] = [Self::Id, Self::Class];

    pub(crate) fn heading(self, language: Language) -> String {
        match self {
            Self::Id => language.say("grade-id"),
            Self::Class => language.say("grade-class"),
        }
    }

    pub(crate) fn of(self, row: &Row) -> &str {
        let own = match self {
            Self::Id => &row.pupil.id,
            Self::Class => &row.pupil.class,
        };
        own.as_deref().unwrap_or_default()
    }
}

fn listed<'a>(titles: impl Iterator<Item = &'a String>) -> String {
    let titles = titles.map(String::as_str).take(MOST_NAMED + 1).enumerate();
    Vec::from_iter(titles.map(|(at, title)| if at < MOST_NAMED { title } else { "…" })).join(", ")
}

impl Gradebook {
    /// Those that any row has.
    pub(crate) fn details(&self) -> Vec<Detail> {
        let is_used = |detail: &Detail| self.rows.iter().any(|row| !detail.of(row).is_empty());
        Detail::ALL.into_iter().filter(is_used).collect()
    }

    /// A pupil's name, or their title where there are no details to tell them from another.
    pub(crate) fn name_beside_details<'a>(&self, row: &'a Row) -> &'a str {
        let has_details = Detail::ALL.iter().any(|detail| !detail.of(row).is_empty());
        if has_details { &row.pupil.name } else { &row.pupil.title }
    }

    pub(in crate::classroom) fn flags_in_words(&self, row: &Row) -> Vec<String> {
        let word = |flag: &Flag| {
            let message = Message::new(format!("grade-flag-{}", flag.id()));
            let titles = self.identical_to(row).map(|other| &other.pupil.title);
            match flag {
                Flag::Starter => message,
                Flag::Identical(_) => message.with("pupils", listed(titles)),
                Flag::Several(count) => message.with("count", *count),
                Flag::OtherExercise(id) => message.with("id", id.as_str()),
                Flag::PerhapsSame => message.with("pupils", listed(row.pupil.namesakes.iter())),
                Flag::Joined => message.with("pupils", listed(row.pupil.joined.iter())),
                Flag::OtherPupil(name) | Flag::OtherFolder(name) => {
                    message.with("name", name.as_str())
                }
            }
        };
        row.flags.iter().map(|flag| word(flag).text(self.language)).collect()
    }

    /// A row's flags, and what it still waits for.
    pub(crate) fn notes(&self, row: &Row) -> Vec<String> {
        let pending = Some(self.pending(row)).filter(|points| *points > 0);
        let pending = pending.map(|points| Message::new("grade-pending").with("points", points));
        let mut notes = self.flags_in_words(row);
        notes.extend(pending.map(|note| note.text(self.language)));
        notes
    }

    /// What a person may want to say about whose work a row is.
    pub(crate) fn corrections(&self, row: &Row) -> Vec<Choice> {
        let own = &row.pupil.title;
        let mut choices = Vec::new();
        let mut offer = |text: Message, name: &str, answer| {
            choices.push(Choice::new(text.with("name", name), answer))
        };
        for flag in &row.flags {
            match (flag, &row.pupil.folder) {
                (Flag::PerhapsSame, _) => row.pupil.namesakes.iter().for_each(|other| {
                    // The row keeps the shorter name: `Eva`, and not `Eva (1)`.
                    let mut pair = [own.clone(), other.clone()];
                    pair.sort_by_key(|title| (title.len(), title.clone()));
                    let [kept, joined] = pair;
                    offer(Message::new("ask-join"), other, Answer::Join(kept, joined))
                }),
                (Flag::Joined, _) => row.pupil.joined.iter().for_each(|other| {
                    offer(
                        Message::new("ask-separate"),
                        other,
                        Answer::Separate(own.clone(), other.clone()),
                    )
                }),
                (Flag::OtherExercise(id), _) => {
                    offer(Message::new("ask-count"), id, Answer::Assignment(id.clone()))
                }
                (Flag::Several(_), Some(folder)) if row.pupil.joined.is_empty() => {
                    offer(Message::new("ask-split"), folder, Answer::Class(folder.clone()))
                }
                _ => {}
            }
        }
        choices
    }

    /// The class in a line. Those whose work is missing are outside its figures.
    pub(crate) fn summary(&self) -> String {
        let count = |status| self.rows.iter().filter(|row| row.status == status).count();
        let missing = count(Status::Missing);
        let present = self.rows.len() - missing;
        let total: u64 = self.rows.iter().map(|row| u64::from(row.points)).sum();
        let average = format!("{:.1}", total as f64 / present.max(1) as f64);
        let mark = if self.language == Language::English { "." } else { "," };
        let summary = Message::new("grade-summary")
            .with("count", present)
            .with("passed", count(Status::Passed))
            .with("average", average.replace('.', mark))
            .with("most", self.max_points());
        match missing {
            0 => summary,
            _ => Message::new("grade-summary-missing")
                .with("summary", summary)
                .with("count", missing),
        }
        .text(self.language)
    }
}
