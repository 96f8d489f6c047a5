//! The script language's words in each language, read from `locales/*/words.txt`.

use std::collections::{BTreeMap, HashMap};
use std::sync::LazyLock;

use super::{Keyword, Language, Word, fold};

/// One language's spellings. A word's id is its first English spelling.
#[derive(Default)]
pub(crate) struct Words {
    spellings: BTreeMap<&'static str, Vec<&'static str>>,
    meanings: HashMap<String, Word>,
    /// What is named in quotes, by its section and its id.
    names: BTreeMap<(&'static str, &'static str), Vec<&'static str>>,
}

/// A longer text is not worth folding.
const LONGEST_NAME: usize = 100;

static WORDS: LazyLock<[Words; 4]> = LazyLock::new(|| Language::ALL.map(Words::read));

impl Words {
    pub(crate) fn of(language: Language) -> &'static Self {
        &WORDS[language.index()]
    }

    fn read(language: Language) -> Self {
        let mut words = Self::default();
        let mut section = "";
        for line in super::files(language, "words.txt").flat_map(str::lines) {
            if line.starts_with('[') {
                section = line.trim().trim_matches(['[', ']']);
            } else if let Some((id, spellings)) = line.split_once('=') {
                let (id, spellings) = (id.trim(), spellings.split_whitespace());
                if section != "words" {
                    words.names.insert((section, id), spellings.collect());
                    continue;
                }
                for spelling in spellings {
                    words.meanings.insert(fold(spelling), id.into());
                    words.spellings.entry(id).or_default().push(spelling);
                }
            }
        }
        words
    }

    /// The id of a folded word.
    pub(crate) fn id(&self, folded: &str) -> Option<&'static str> {
        self.word(folded).map(Word::id)
    }

    pub(crate) fn word(&self, folded: &str) -> Option<Word> {
        self.meanings.get(folded).copied()
    }

    pub(crate) fn keyword(&self, folded: &str) -> Option<Keyword> {
        self.word(folded)?.keyword()
    }

    /// The usual spelling of a word.
    pub(crate) fn spell<'a>(&self, id: &'a str) -> &'a str {
        self.spellings(id).first().copied().unwrap_or(id)
    }

    pub(crate) fn spellings(&self, id: &str) -> &[&'static str] {
        self.spellings.get(id).map_or(&[], Vec::as_slice)
    }

    pub(crate) fn all_spellings(&self) -> impl Iterator<Item = &'static str> {
        self.spellings.values().flatten().copied()
    }

    /// The names of one of the `keys`, `sounds` or `instruments`, the usual one first.
    pub(crate) fn names(&self, section: &'static str, id: &'static str) -> &[&'static str] {
        self.names.get(&(section, id)).map_or(&[], Vec::as_slice)
    }

    /// The id of what a text names in a section. Any language will do, since translating a program
    /// leaves its texts.
    pub(crate) fn named(section: &'static str, text: &str) -> Option<&'static str> {
        static IDS: LazyLock<HashMap<(&str, String), &str>> = LazyLock::new(|| {
            let all = WORDS.iter().flat_map(|words| &words.names);
            all.flat_map(|(&(section, id), names)| {
                names.iter().map(move |name| ((section, fold(name)), id))
            })
            .collect()
        });
        let text = Some(text.trim()).filter(|text| text.len() <= LONGEST_NAME)?;
        IDS.get(&(section, fold(text).replace(' ', "_"))).copied()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_language_spells_every_word_and_no_spelling_has_two_meanings() {
        let english = Words::of(Language::English);
        for language in Language::ALL {
            let words = Words::of(language);
            assert!(words.spellings.keys().eq(english.spellings.keys()), "{language:?}");
            assert!(words.names.keys().eq(english.names.keys()), "{language:?}");
            for (&(section, id), names) in &words.names {
                names.iter().for_each(|name| assert_eq!(Words::named(section, name), Some(id)));
            }
            for (id, spellings) in &words.spellings {
                for spelling in spellings {
                    assert_eq!(words.id(&fold(spelling)), Some(*id), "{language:?} {spelling}");
                }
            }
        }
    }
}
