//! What the look of a name says: of a person, of a class, or of a copy of another file.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use crate::core::locale::fold;

type Words = LazyLock<BTreeSet<&'static str>>;

static FIRST_NAMES: Words = LazyLock::new(|| listed(include_str!("first_names.txt")));
static WORK_WORDS: Words = LazyLock::new(|| listed(include_str!("work_words.txt")));
static BATCH_WORDS: Words = LazyLock::new(|| listed(include_str!("batch_words.txt")));

fn listed(text: &str) -> BTreeSet<&str> {
    text.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace).collect()
}

/// What a system or a pupil adds to the name of another copy.
const COPY_WORDS: [&str; 12] = [
    "copy", "kopie", "kopia", "kopija", "v", "final", "oprava", "ispravak", "verze", "verzia",
    "verzija", "version",
];

const CLASS_WORDS: [&str; 8] =
    ["class", "group", "trida", "trieda", "razred", "skupina", "grupa", "rocnik"];

/// With a number, each of these is another person.
const SEAT_WORDS: [&str; 7] = ["pupil", "student", "user", "zak", "ziak", "ucenik", "pc"];

/// The runs of letters and of digits, folded. A capital after a small letter starts a word too.
pub(super) fn words(name: &str) -> Vec<String> {
    let (mut words, mut last) = (Vec::<String>::new(), ' ');
    for letter in name.chars() {
        let goes_on = last.is_alphanumeric()
            && last.is_numeric() == letter.is_numeric()
            && !(last.is_lowercase() && letter.is_uppercase());
        match words.last_mut() {
            _ if !letter.is_alphanumeric() => {}
            Some(word) if goes_on => word.push(letter),
            _ => words.push(letter.to_string()),
        }
        last = letter;
    }
    words.iter().map(|word| fold(word)).collect()
}

fn is_number(word: &str) -> bool {
    word.chars().all(char::is_numeric)
}

/// `les` of `les (2)`, `les2`, `les_v2` and `les - kopie`. Of a bare number, nothing is left.
pub(super) fn original(name: &str) -> &str {
    let rest = name.trim_end_matches(|letter: char| !letter.is_alphabetic());
    let start = rest.trim_end_matches(char::is_alphabetic);
    let is_added = COPY_WORDS.contains(&&*fold(&rest[start.len()..]));
    if is_added && start.contains(char::is_alphabetic) { original(start) } else { rest }
}

/// `v2`, `final` and the like.
pub(super) fn is_version(name: &str) -> bool {
    COPY_WORDS.contains(&&*fold(original(name)))
}

/// The same for all the names of one thing's copies, in whichever order their words are.
pub(super) fn family(name: &str) -> String {
    sorted(original(name))
}

/// The same for the names of one author's files: `Novak` and `Novak 2`, but not `žák 1` and `žák 2`.
pub(super) fn author(name: &str) -> String {
    let family = family(name);
    if SEAT_WORDS.contains(&&*family) { sorted(name) } else { family }
}

/// Whether it has words, leaving aside numbers and single letters, and all of them pass a test.
pub(super) fn is_made_of(name: &str, test: impl Fn(&str) -> bool) -> bool {
    let mut words = words(name);
    words.retain(|word| word.len() > 1 && !is_number(word));
    !words.is_empty() && words.iter().all(|word| test(word))
}

pub(super) fn is_first_name(word: &str) -> bool {
    FIRST_NAMES.contains(&*fold(word))
}

pub(super) fn is_work_word(word: &str) -> bool {
    WORK_WORDS.contains(word) || COPY_WORDS.contains(&word)
}

/// `pozdě`, `z Disku`, `opravené úkoly` and the like, in which a teacher keeps anybody's work.
pub(super) fn is_batch(name: &str) -> bool {
    words(name).iter().any(|word| BATCH_WORDS.contains(word.as_str()))
        && is_made_of(name, |word| BATCH_WORDS.contains(word) || is_work_word(word))
}

/// `forest(1)`, without the space that a pupil's own computer puts into a copy's name.
pub(super) fn is_download(name: &str) -> bool {
    let parts = name.strip_suffix(')').and_then(|name| name.rsplit_once('('));
    parts.is_some_and(|(start, number)| !start.ends_with(' ') && is_number(number))
}

/// `xnovak`, `kos12`, `chalupa_p` and the like.
pub(super) fn is_login(name: &str) -> bool {
    let is_marked = |sign: char| sign.is_ascii_digit() || "._".contains(sign);
    name.is_ascii() && !name.contains(' ') && (name.starts_with('x') || name.contains(is_marked))
}

/// `Skupina Petra`: the first name in it is the teacher's.
pub(super) fn starts_as_class(name: &str) -> bool {
    matches!(&words(name)[..], [first, _] if CLASS_WORDS.contains(&first.as_str()))
}

/// The same for `Eva Malá` and `mala_eva`.
pub(super) fn sorted(name: &str) -> String {
    let mut words = words(name);
    words.sort();
    words.join(" ")
}

/// A key that puts `les` before `les (2)`, and that before `les (10)`.
pub(super) fn order(name: &str) -> Vec<(usize, String)> {
    let key = |word: String| (if is_number(&word) { word.len() } else { usize::MAX }, word);
    words(name).into_iter().map(key).collect()
}

pub(super) fn is_capitalised(name: &str) -> bool {
    name.starts_with(char::is_uppercase)
}

/// Whether it has only words that start with a capital, and how many.
pub(super) fn proper_words(name: &str) -> Option<usize> {
    let is_proper = |word: &str| {
        is_capitalised(word) && word.len() > 1 && word.chars().all(char::is_alphabetic)
    };
    let words: Vec<_> = name.split([' ', '_', '-', ',']).filter(|word| !word.is_empty()).collect();
    words.iter().all(|word| is_proper(word)).then_some(words.len()).filter(|count| *count > 0)
}

pub(super) fn has_first_name(name: &str) -> bool {
    words(name).iter().any(|word| FIRST_NAMES.contains(word.as_str()))
}

/// Whether it has a common first name, or ends as only surnames do. Many people's names do neither.
pub(super) fn is_personal(name: &str) -> bool {
    let is_surname = |word: &str| {
        word.chars().count() > 6 && word.ends_with("ová") || word.len() > 4 && word.ends_with("ić")
    };
    has_first_name(name) || proper_words(name).is_some() && name.split(' ').any(is_surname)
}

/// `Eva Malá` of `Eva Malá - Les` and of `Eva Malá_les`; any other name whole.
pub(super) fn person_in(name: &str) -> &str {
    let part = name.split(" - ").find(|part| is_personal(part)).unwrap_or(name);
    let mut gaps = part.match_indices([' ', '_']).map(|(at, _)| at);
    let end = gaps.find(|at| part[at + 1..].starts_with(char::is_lowercase));
    let start = end.map(|end| &part[..end]);
    start.filter(|start| is_capitalised(start) && is_personal(start)).unwrap_or(part)
}

/// `5A`, `5. B`, `VII.C`, `třída 5` and the like.
pub(super) fn is_class(name: &str) -> bool {
    let all = words(name);
    let rest: Vec<_> = all.iter().filter(|word| !CLASS_WORDS.contains(&word.as_str())).collect();
    let is_year = |word: &str| {
        is_number(word) && word.len() <= 2
            || name.contains('.') && word.chars().all(|c| "ivx".contains(c))
    };
    match rest[..] {
        [year, letter] => is_year(year) && letter.len() == 1 && !is_number(letter),
        [mark] => all.len() > 1 && mark.len() <= 2,
        _ => false,
    }
}

/// Whether two names may be one person's: `Eva` and `Malá Eva`, or `Eva Malá` and Canvas's `malaeva`.
pub(super) fn agree(one: &str, other: &str) -> bool {
    let letters =
        |name: &str| Vec::from_iter(words(name).into_iter().filter(|word| !is_number(word)));
    let is_within = |short: &[String], long: &[String]| {
        let backwards: String = short.iter().rev().map(String::as_str).collect();
        !short.is_empty() && short.iter().all(|word| long.contains(word))
            || [short.concat(), backwards].iter().any(|joined| long.contains(joined))
    };
    let numbers =
        |name: &str| Vec::from_iter(words(name).into_iter().filter(|word| is_number(word)));
    // `pupil 1` and `pupil 2` are two.
    let numbers = [numbers(one), numbers(other)];
    let numbers_differ = numbers.iter().all(|own| !own.is_empty()) && numbers[0] != numbers[1];
    let (first, second) = (letters(one), letters(other));
    one == other || !numbers_differ && (is_within(&first, &second) || is_within(&second, &first))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn copies_have_their_originals_name() {
        for name in ["les", "les (2)", "les(12)", "les2", "les_v2", "les - Kopie (3)", "les-1"] {
            assert_eq!(original(name), "les");
        }
        assert_eq!(["final", "Václav", "7"].map(original), ["final", "Václav", ""]);
        assert!(order("les") < order("les (2)") && order("les (2)") < order("les (10)"));
    }

    #[test]
    fn people_and_classes_are_told_by_their_names() {
        for name in ["Eva", "novak_jiri", "EvaMalá", "Šimůnková", "Horvatić", "5A Míša"] {
            assert!(is_personal(name) && !is_class(name), "{name}");
        }
        for name in ["5A", "5. b", "VII.C", "třída 5", "5.A razred", "skupina B"] {
            assert!(is_class(name) && !is_personal(name), "{name}");
        }
        for name in ["Nová složka", "Hotová", "les", "7", "PC 12", "pupil 9", "x a", "class"] {
            assert!(!is_class(name) && !is_personal(name), "{name}");
        }
    }

    #[test]
    fn a_name_agrees_with_its_shorter_and_its_joined_forms() {
        assert!(
            ["Eva", "mala eva", "malaeva", "EvaMala2"].iter().all(|own| agree(own, "Eva Malá"))
        );
        assert!(
            !agree("Eva Velká", "Eva Malá") && !agree("Jan", "Jana") && !agree("žák 1", "žák 2")
        );
    }
}
