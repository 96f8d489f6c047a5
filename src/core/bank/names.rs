//! The text file beside a bank's picture that names its items.

use std::collections::BTreeMap;

use super::ITEMS_IN_BANK;
use crate::core::locale::{Language, Message, fold, problems, words_in};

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
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Names {
    entries: BTreeMap<u32, Entry>,
    indices: [BTreeMap<String, u32>; 4],
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Entry {
    names: [Vec<String>; 4],
    walkable: bool,
    costume: bool,
}

impl Names {
    pub(crate) fn parse(text: &str) -> Result<Self, Message> {
        let mut names = Self::default();
        crate::core::locale::for_each_line(text, |words| names.add_line(words))?;
        Ok(names)
    }

    fn add_line(&mut self, words: &[&str]) -> Result<(), NamesProblem> {
        let index =
            index_in(words[0]).ok_or_else(|| NamesProblem::Index { found: words[0].to_owned() })?;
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
            for language in languages.iter().filter(|_| !word.is_empty()) {
                self.add_name(index, *language, word)?;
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

    pub(crate) fn walkable(&self) -> impl Iterator<Item = u32> {
        self.entries.iter().filter(|(_, entry)| entry.walkable).map(|(index, _)| *index)
    }

    pub(crate) fn set_walkable(&mut self, index: u32) {
        self.entries.entry(index).or_default().walkable = true;
    }

    /// A names file that says what `text` does, and marks the items that are walkable here.
    pub(crate) fn marking_walkable(&self, text: String) -> Result<String, Message> {
        let known = Self::parse(&text)?;
        let mut unmarked = self.walkable().filter(|index| !known.is_walkable(*index));
        unmarked.try_fold(text, |text, index| Self::with_walkable(&text, index, true))
    }

    pub(crate) fn is_costume(&self, index: u32) -> bool {
        self.entries.get(&index).is_some_and(|entry| entry.costume)
    }

    /// A names file with another usual name for one item; an empty name takes it away. A name
    /// that every language shared, or a first one, counts in them all.
    pub(crate) fn renamed(
        text: &str,
        index: u32,
        language: Language,
        name: &str,
    ) -> Result<String, Message> {
        Self::rewritten(text, index, |names| {
            let is_shared = names.entries.get(&index).is_none_or(Entry::is_shared);
            for own in Language::ALL.into_iter().filter(|own| is_shared || *own == language) {
                let mut others = names.of(index, own).to_vec();
                others = others.split_off(others.len().min(1));
                others.retain(|other| other != name);
                names.entries.entry(index).or_default().names[own.index()].clear();
                let all = [name].into_iter().chain(others.iter().map(String::as_str));
                for name in all.filter(|name| !name.is_empty()) {
                    names.add_name(index, own, name)?;
                }
            }
            Ok(())
        })
    }

    /// A names file in which one item is walkable, or is not.
    pub(crate) fn with_walkable(text: &str, index: u32, walkable: bool) -> Result<String, Message> {
        Self::rewritten(text, index, |names| {
            names.entries.entry(index).or_default().walkable = walkable;
            Ok(())
        })
    }

    /// Writes one item's line anew, and leaves the other lines and every comment as they are.
    fn rewritten(
        text: &str,
        index: u32,
        change: impl FnOnce(&mut Self) -> Result<(), NamesProblem>,
    ) -> Result<String, Message> {
        let mut names = Self::parse(text)?;
        change(&mut names)?;
        let words = names.entries.get(&index).map(Entry::words).unwrap_or_default();
        let mut new = (!words.is_empty()).then(|| format!("{index}  {}", words.join("  ")));
        let mut lines = Vec::new();
        for line in text.lines() {
            let comment = &line[line.find('#').unwrap_or(line.len())..];
            if words_in(line).next().and_then(|word| index_in(&word)) == Some(index) {
                let line = format!("{}  {comment}", new.take().unwrap_or_default());
                lines.extend(Some(line.trim().to_owned()).filter(|line| !line.is_empty()));
            } else {
                lines.push(line.to_owned());
            }
        }
        Ok(lines.into_iter().chain(new).map(|line| line + "\n").collect())
    }
}

impl Entry {
    fn is_shared(&self) -> bool {
        self.names.iter().all(|names| *names == self.names[0])
    }

    /// What its line says after the index.
    fn words(&self) -> Vec<String> {
        let marked = Language::ALL.map(|language| (language.code(), &self.names[language.index()]));
        let mut words: Vec<_> = (marked.iter().filter(|(_, names)| !names.is_empty()))
            .map(|(code, names)| format!("{code}:{}", names.join(",")))
            .collect();
        if self.is_shared() && !words.is_empty() {
            words = vec![self.names[0].join(",")];
        }
        words.extend(self.walkable.then(|| "+walkable".to_owned()));
        words.extend(self.costume.then(|| "+costume".to_owned()));
        words
    }
}

/// The index that a line starts with. A whole item number is as good as its index.
fn index_in(word: &str) -> Option<u32> {
    Some(word.parse::<u32>().ok()? % 1000).filter(|index| (1..=ITEMS_IN_BANK).contains(index))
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
    fn editing_one_item_leaves_the_rest_of_the_file() {
        let text = "# mine\n30001 drak,saň # big\n2   en:lawn cs:tráva\n1 +costume\n";
        let rename = |index, name| Names::renamed(text, index, Language::English, name);
        assert_eq!(
            rename(1, "dragon").unwrap(),
            "# mine\n1  dragon,saň  +costume  # big\n2   en:lawn cs:tráva\n"
        );
        assert_eq!(rename(2, "").unwrap(), text.replace(" en:lawn ", ""));
        assert_eq!(rename(3, "cat").unwrap(), format!("{text}3  cat\n"));
        assert!(rename(3, "Lawn").is_err() && rename(3, "a#b").is_err());
        let walkable = Names::with_walkable(text, 9, true).unwrap();
        assert_eq!(walkable, format!("{text}9  +walkable\n"));
        assert_eq!(Names::with_walkable(&walkable, 9, false).unwrap(), text);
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
