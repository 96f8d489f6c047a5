//! The order of texts in each language's alphabet. Its tables are inside the binary, so it is the
//! same on every system.

use std::cmp::Ordering;
use std::sync::OnceLock;

use icu_collator::options::CollatorOptions;
use icu_collator::preferences::{CollationCaseFirst, CollationNumericOrdering};
use icu_collator::{Collator, CollatorPreferences};
use icu_locale_core::locale;
use icu_provider_blob::BlobDataProvider;

use super::Language;

/// What `packaging/.alphabets` prints.
const TABLES: &[u8] = include_bytes!("alphabets.blob");

/// Letters decide first, then accents, then case: a capital comes first.
pub(crate) struct Alphabet {
    collator: Collator,
    /// The places of the ASCII letters, which programs compare one by one.
    places: OnceLock<[u8; 128]>,
}

type Alphabets = [OnceLock<Alphabet>; 4];

impl Alphabet {
    /// For names, where digits count as the number that they spell, so `2` comes before `10`.
    pub(crate) fn of(language: Language) -> &'static Self {
        static ALL: Alphabets = [const { OnceLock::new() }; 4];
        ALL[language.index()].get_or_init(|| Self::new(language, CollationNumericOrdering::True))
    }

    /// For a program's texts, where a digit is one more letter.
    pub(crate) fn of_texts(language: Language) -> &'static Self {
        static ALL: Alphabets = [const { OnceLock::new() }; 4];
        ALL[language.index()].get_or_init(|| Self::new(language, CollationNumericOrdering::False))
    }

    fn new(language: Language, numbers: CollationNumericOrdering) -> Self {
        let mut preferences = CollatorPreferences::from(match language {
            // English texts here have our names in them. Slovene's order is the English one with
            // č, ć, đ, š and ž as letters of their own, and no pairs.
            Language::English => locale!("sl"),
            Language::Czech => locale!("cs"),
            Language::Slovak => locale!("sk"),
            Language::Croatian => locale!("hr"),
        });
        preferences.numeric_ordering = Some(numbers);
        preferences.case_first = Some(CollationCaseFirst::Upper);
        let tables = BlobDataProvider::try_new_from_static_blob(TABLES);
        let collator = tables.and_then(|tables| {
            Collator::try_new_with_buffer_provider(&tables, preferences, CollatorOptions::default())
        });
        let collator = collator.expect("the tables of the four languages are compiled in");
        Self { collator, places: OnceLock::new() }
    }

    /// Only the very same texts are equal.
    pub(crate) fn compare(&self, left: &str, right: &str) -> Ordering {
        let (&[left], &[right]) = (left.as_bytes(), right.as_bytes()) else {
            return self.collate(left, right);
        };
        let places = self.places.get_or_init(|| {
            let mut letters = Vec::from_iter(('\0'..='\x7f').map(String::from));
            letters.sort_by(|left, right| self.collate(left, right));
            let mut places = [0; 128];
            (0..)
                .zip(letters)
                .for_each(|(place, letter)| places[usize::from(letter.as_bytes()[0])] = place);
            places
        });
        places[usize::from(left)].cmp(&places[usize::from(right)])
    }

    fn collate(&self, left: &str, right: &str) -> Ordering {
        self.collator.as_borrowed().compare(left, right).then_with(|| left.cmp(right))
    }

    /// Bytes whose order is that of [`Self::compare`], for sorting many texts.
    pub(crate) fn key(&self, text: &str) -> Vec<u8> {
        let mut key = Vec::new();
        let Ok(()) = self.collator.as_borrowed().write_sort_key_to(text, &mut key);
        key.push(0);
        key.extend(text.bytes());
        key
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_has_its_own_order() {
        for (language, ordered) in [
            (Language::English, "2 10 Apple apple Banana chata cibule čaj hrad ljeto luk"),
            (Language::Czech, "cibule čaj ďábel dům Hora hrad Chalupa chata Ivo ruka řeka"),
            (Language::Slovak, "cibuľa čaj dym dzekať džem dževo hrad chata ihla ozvena ôsmy"),
            (Language::Croatian, "cvijet čaj ćup dvor džep đak luk ljeto nula njiva oko"),
        ] {
            let (alphabet, ordered) = (Alphabet::of(language), Vec::from_iter(ordered.split(' ')));
            let mut words = Vec::from_iter(ordered.iter().copied().rev());
            words.sort_by_key(|word| alphabet.key(word));
            assert_eq!(words, ordered);
            words.reverse();
            words.sort_by(|left, right| alphabet.compare(left, right));
            assert_eq!(words, ordered);
        }
    }
}
