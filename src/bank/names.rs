//! The text file beside a bank's picture that names its items.

use std::collections::BTreeMap;

use super::ITEMS_IN_BANK;
use crate::locale::{Language, Message, fold, problems};

problems! {
    /// What is wrong with a line of a names file.
    enum NamesProblem {
        Index { found: String } = "names-index",
        Name { found: String } = "names-name",
        Language { found: String } = "names-language",
        Flag { found: String } = "names-flag",
        Twice { name: String, first: u32 } = "names-twice",
    }
}

/// What a bank says of its items, by their index.
#[derive(Clone, Debug, Default)]
pub(crate) struct Names {
    entries: BTreeMap<u32, Entry>,
    indices: [BTreeMap<String, u32>; 4],
}

#[derive(Clone, Debug, Default)]
struct Entry {
    names: [Vec<String>; 4],
    walkable: bool,
    costume: bool,
}

impl Names {
    pub(crate) fn parse(text: &str) -> Result<Self, Message> {
        let mut names = Self::default();
        crate::locale::for_each_line(text, |words| names.add_line(words))?;
        Ok(names)
    }

    fn add_line(&mut self, words: &[&str]) -> Result<(), NamesProblem> {
        // A whole item number is as good as its index.
        let index = words[0].parse::<u32>().map(|number| number % 1000).ok();
        let index = index
            .filter(|index| (1..=ITEMS_IN_BANK).contains(index))
            .ok_or_else(|| NamesProblem::Index { found: words[0].to_owned() })?;
        let mut languages = Language::ALL.to_vec();
        for mut word in words[1..].iter().copied() {
            if let Some(flag) = word.strip_prefix('+') {
                let entry = self.entries.entry(index).or_default();
                match fold(flag).as_str() {
                    "walkable" => entry.walkable = true,
                    "costume" => entry.costume = true,
                    _ => return Err(NamesProblem::Flag { found: word.to_owned() }),
                }
                continue;
            }
            if let Some((code, rest)) = word.split_once(':') {
                let unknown = || NamesProblem::Language { found: code.to_owned() };
                languages = vec![Language::from_code(code).ok_or_else(unknown)?];
                word = rest;
            }
            for name in word.split(',').filter(|name| !name.is_empty()) {
                for language in &languages {
                    self.add_name(index, *language, name)?;
                }
            }
        }
        Ok(())
    }

    fn add_name(&mut self, index: u32, language: Language, name: &str) -> Result<(), NamesProblem> {
        let is_word = name.chars().all(|c| c.is_alphanumeric() || c == '_');
        if !is_word || name.starts_with(char::is_numeric) {
            return Err(NamesProblem::Name { found: name.to_owned() });
        }
        let first = *self.indices[language.index()].entry(fold(name)).or_insert(index);
        if first != index {
            return Err(NamesProblem::Twice { name: name.to_owned(), first });
        }
        self.entries.entry(index).or_default().names[language.index()].push(name.to_owned());
        Ok(())
    }

    pub(crate) fn index_of(&self, folded: &str, language: Language) -> Option<u32> {
        self.indices[language.index()].get(folded).copied()
    }

    /// An item's names, the usual one first.
    pub(crate) fn of(&self, index: u32, language: Language) -> &[String] {
        self.entries.get(&index).map_or(&[], |entry| &entry.names[language.index()])
    }

    pub(crate) fn is_walkable(&self, index: u32) -> bool {
        self.entries.get(&index).is_some_and(|entry| entry.walkable)
    }

    pub(crate) fn is_costume(&self, index: u32) -> bool {
        self.entries.get(&index).is_some_and(|entry| entry.costume)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bare_name_counts_in_every_language_and_a_marked_one_in_its_own() {
        let names =
            Names::parse("# mine\n1 drak +costume\n30002 en:lawn, grass cs: tráva +walkable")
                .unwrap();
        assert_eq!(names.index_of("drak", Language::Croatian), Some(1));
        assert_eq!(names.index_of("grass", Language::English), Some(2));
        assert_eq!(names.index_of("grass", Language::Czech), None);
        assert_eq!(names.of(2, Language::Czech), ["tráva"]);
        assert!(names.is_costume(1) && names.is_walkable(2) && !names.is_walkable(1));
    }

    #[test]
    fn a_wrong_line_is_named_with_its_cause() {
        for (text, cause) in [
            ("\n151 x", "151"),
            ("\n1 3d", "3d"),
            ("\n1 de:baum", "de"),
            ("\n1 +flying", "+flying"),
            ("1 drak\n2 Drak", "Drak"),
        ] {
            let message = Names::parse(text).unwrap_err().text(Language::English);
            assert!(message.contains("line 2") && message.contains(cause), "{message}");
        }
    }
}
