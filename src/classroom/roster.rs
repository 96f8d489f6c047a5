//! A class list as a spreadsheet or a register gives it, and the names by which its pupils will go.

use super::finder::is_first_name;
use crate::core::locale::{as_typed, fold};
use crate::project::names;

const FIRST_NAME: [&str; 8] = [
    "jmeno",
    "krestni jmeno",
    "meno",
    "krstne meno",
    "ime",
    "first name",
    "firstname",
    "given name",
];
const SURNAME: [&str; 6] =
    ["prijmeni", "priezvisko", "prezime", "surname", "last name", "lastname"];
/// The words of a heading over whole names, besides those.
const PUPIL: [&str; 13] = [
    "zak", "zaci", "zaka", "ziak", "ziaci", "ziaka", "ucenik", "ucenici", "ucenika", "pupil",
    "pupils", "student", "name",
];
const LINKS: [&str; 6] = ["a", "i", "and", "full", "cele", "puno"];

#[derive(Debug, PartialEq)]
pub(crate) struct Person {
    /// The whole name, if it is not clear which word is the first name.
    first: String,
    surname: String,
}

fn cells(line: &str) -> Vec<String> {
    let mut reader = csv::ReaderBuilder::new();
    let delimiter =
        [b'\t', b';'].into_iter().find(|it| line.as_bytes().contains(it)).unwrap_or(b',');
    let record = reader
        .has_headers(false)
        .delimiter(delimiter)
        .from_reader(line.as_bytes())
        .into_records()
        .next();
    record
        .into_iter()
        .flatten()
        .flat_map(|record| Vec::from_iter(record.iter().map(names::tidy)))
        .collect()
}

fn is_heading(cell: &str) -> bool {
    let cell = fold(cell);
    let is_word = |word: &str| [&FIRST_NAME[..], &SURNAME, &PUPIL, &LINKS].concat().contains(&word);
    let words = Vec::from_iter(
        cell.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty()),
    );
    cell.len() > 1 && (is_word(&cell) || !words.is_empty() && words.into_iter().all(is_word))
}

/// A cell without a number before it, unless it is a number, a date, a class or an address.
fn name_in(cell: &str) -> Option<&str> {
    let numbered = cell
        .split_once([' ', '.', ')'])
        .filter(|(number, rest)| number.parse::<u8>().is_ok() && rest.trim().chars().count() > 1);
    let name = numbered.map_or(cell, |(_, rest)| rest.trim_start_matches(['.', ')', ' ']));
    let is_other = name.contains('@') || name.starts_with(|first: char| first.is_numeric());
    (!is_other && name.chars().filter(|it| it.is_alphabetic()).count() > 1).then_some(name)
}

/// The pupils of a pasted list. Columns that are no part of a name are left out.
pub(crate) fn read(list: &str) -> Vec<Person> {
    let lines = list
        .split(['\n', '\r'])
        .map(|line| line.split('\t').map(as_typed).collect::<Vec<_>>().join("\t"));
    let mut rows = Vec::from_iter(lines.map(|line| cells(&line)));
    rows.retain(|row| !row.is_empty());
    // One line with several whole names is a list too.
    if let [row] = &rows[..]
        && row.iter().filter(|cell| name_in(cell).is_some_and(|it| it.contains(' '))).count() > 1
    {
        rows = row.iter().map(|cell| vec![cell.clone()]).collect();
    }
    let heading = rows.iter().take(5).position(|row| row.iter().any(|cell| is_heading(cell)));
    let heading = heading.and_then(|at| rows.drain(..=at).next_back()).unwrap_or_default();
    let column = |words: &[&str]| heading.iter().position(|cell| words.contains(&&*fold(cell)));
    let named =
        |row: &[String], at: usize| row.get(at).and_then(|cell| name_in(cell)).map(str::to_owned);
    if let Some((first, surname)) = column(&FIRST_NAME).zip(column(&SURNAME)) {
        let person = |row: &Vec<String>| {
            Some(Person {
                first: named(row, first)?,
                surname: named(row, surname).unwrap_or_default(),
            })
        };
        return rows.iter().filter_map(person).collect();
    }
    let whole = |row: &Vec<String>| match heading.iter().position(|cell| is_heading(cell)) {
        Some(at) => named(row, at),
        None => {
            let mut parts = row.iter().filter_map(|cell| name_in(cell));
            let first = parts.next()?;
            Some(
                parts
                    .next()
                    .filter(|_| !first.contains(' '))
                    .map_or_else(|| first.to_owned(), |second| format!("{first} {second}")),
            )
        }
    };
    split(&Vec::from_iter(
        rows.iter().filter_map(whole).map(|name| names::tidy(&name.replace(',', " "))),
    ))
}

/// A list has one order for all its names, which those with a well-known first name tell.
fn split(whole: &[String]) -> Vec<Person> {
    let ends = |name: &'_ String| {
        name.split_once(' ')
            .zip(name.rsplit_once(' '))
            .map(|((first, _), (_, last))| (is_first_name(first), is_first_name(last)))
    };
    let votes = |wanted| whole.iter().filter(|name| ends(name) == Some(wanted)).count();
    let order = votes((true, false)).cmp(&votes((false, true)));
    let person = |name: &String| {
        let parts = match (ends(name), order) {
            (Some((true, false)), _)
            | (Some((true, true) | (false, false)), std::cmp::Ordering::Greater) => {
                name.split_once(' ')
            }
            (Some((false, true)), _) | (_, std::cmp::Ordering::Less) => {
                // Either part may have two words.
                let mut cuts =
                    name.match_indices(' ').map(|(at, _)| (&name[at + 1..], &name[..at]));
                let known = cuts.clone().find(|(first, _)| first.split(' ').all(is_first_name));
                known.or(cuts.next_back())
            }
            _ => None,
        };
        let (first, surname) = parts.unwrap_or((name, ""));
        Person { first: first.to_owned(), surname: surname.to_owned() }
    };
    whole.iter().map(person).collect()
}

/// Numbers the later ones of the same name.
fn distinct(names: Vec<String>) -> Vec<String> {
    let numbered =
        |(at, name): (usize, &String)| match names[..at].iter().filter(|it| *it == name).count() {
            0 => name.clone(),
            before => format!("{name} {}", before + 1),
        };
    names.iter().enumerate().map(numbered).collect()
}

pub(crate) fn whole_names(people: &[Person]) -> Vec<String> {
    distinct(
        people.iter().map(|it| format!("{} {}", it.first, it.surname).trim().to_owned()).collect(),
    )
}

/// First names, each with as little of the surname as tells it from a classmate's.
pub(crate) fn short_names(people: &[Person]) -> Vec<String> {
    let short = |person: &Person| {
        let namesakes = Vec::from_iter(
            people.iter().filter(|it| it.first == person.first && it.surname != person.surname),
        );
        let mut starts =
            person.surname.char_indices().skip(1).map(|(end, _)| &person.surname[..end]);
        // `Ch` is one letter, as are Croatian `Lj`, `Nj` and `Dž`.
        let is_half = |start: &str| {
            ["Ch", "Lj", "Nj", "Dž"]
                .iter()
                .any(|it| start.len() == 1 && person.surname.starts_with(it))
        };
        let start = starts.find(|start| {
            !is_half(start) && namesakes.iter().all(|it| !it.surname.starts_with(start))
        });
        let surname = start.map_or_else(|| person.surname.clone(), |start| format!("{start}."));
        format!("{} {surname}", person.first).trim().to_owned()
    };
    distinct(people.iter().map(short).collect())
}

/// For each name on a hand-in, the index of the one pupil whom it can mean and no other name does.
pub(crate) fn matches(handed: &[&str], pupils: &[&str]) -> Vec<Option<usize>> {
    let fits = |hand_in: &str, pupil: &str| {
        let (hand_in, pupil) = (fold(hand_in), fold(pupil));
        let mut words = Vec::from_iter(
            hand_in.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty()),
        );
        let is_first_name_alone = words.len() == 1 && pupil.split(' ').next() == Some(words[0]);
        is_first_name_alone
            || pupil.split([' ', '-']).all(|own| {
                let is_same = |word: &&str| {
                    own.strip_suffix('.').map_or(*word == own, |start| word.starts_with(start))
                };
                words.iter().position(is_same).map(|at| words.remove(at)).is_some()
            })
    };
    let only = |hand_in: &&str| match Vec::from_iter(
        (0..pupils.len()).filter(|at| fits(hand_in, pupils[*at])),
    )[..]
    {
        // A namesake has a number, which no hand-in has.
        [only] if !pupils.contains(&&*format!("{} 2", pupils[only])) => Some(only),
        _ => None,
    };
    let found = Vec::from_iter(handed.iter().map(only));
    found
        .iter()
        .map(|own| own.filter(|_| found.iter().filter(|other| *other == own).count() == 1))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_gives_the_same_names_however_it_is_laid_out() {
        for list in [
            "Eva Malá\nJan Dvořák\nXaverie Říhová",
            "Eva Malá, Jan Dvořák, Xaverie Říhová\n",
            "\u{feff}Malá Eva\r\nDvořák\u{a0}Jan \r\n\r\nŘíhová Xaverie\r\n",
            "Třída 5.A\nČ.\tPříjmení\tJméno\tNarození\n1\tMalá\tEva\t3. 4. 2017\n2\tDvořák\tJan\t1. 1. 2017\n3\tŘíhová\tXaverie\t\n",
            "1. Malá, Eva\r2. Dvořák, Jan\r3. Říhová, Xaverie",
            "Razred;Prezime i ime;E-mail\n5.A;\"Malá Eva\";e@example.org\n5.A;Dvořák Jan;\n5.A;Říhová Xaverie;",
            "1\tEva\tMalá\t5.A\tf\n2\tJan\tDvořák\t5.A\tm\n3\tXaverie\tŘíhová\t5.A\tf",
        ] {
            assert_eq!(short_names(&read(list)), ["Eva M.", "Jan D.", "Xaverie Ř."], "{list}");
            assert_eq!(whole_names(&read(list))[1], "Jan Dvořák", "{list}");
        }
    }

    #[test]
    fn namesakes_stay_apart_and_a_doubtful_name_stays_whole() {
        let names = short_names(&read("Eva Nováková\nEva Nová\nEva Malá\nJan Kos\nJan Kos\nKuba"));
        assert_eq!(names, ["Eva Novák.", "Eva Nová", "Eva M.", "Jan K.", "Jan K. 2", "Kuba"]);
        assert_eq!(short_names(&read("Xaq Zuw")), ["Xaq Zuw"]);
        assert_eq!(
            short_names(&read("Malá Anna Marie\nChalupa Jan")),
            ["Anna Marie M.", "Jan Ch."]
        );
    }

    #[test]
    fn a_hand_in_is_matched_only_where_there_is_no_doubt() {
        let pupils = ["Eva N.", "Eva M.", "Jan K.", "Ota"];
        let handed = ["Nováková Eva", "eva", "Jan Kos", "Jan Král", "Ota Pavel", "Iva"];
        assert_eq!(matches(&handed, &pupils), [Some(0), None, None, None, Some(3), None]);
        assert_eq!(matches(&["Kos Jan"], &["Jan K.", "Jan K. 2"]), [None]);
    }
}
