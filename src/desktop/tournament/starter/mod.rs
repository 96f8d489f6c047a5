//! The simple player that pupils start from.

use crate::core::bank::Assets;
use crate::core::locale::Language;
use crate::core::script::{Glossary, Script};

const SOURCE: &str = include_str!("player.bal");

fn glossary(language: Language) -> Option<Glossary> {
    let text = match language {
        Language::English => return None,
        Language::Czech => include_str!("glossary.cs.txt"),
        Language::Slovak => include_str!("glossary.sk.txt"),
        Language::Croatian => include_str!("glossary.hr.txt"),
    };
    Glossary::parse(text).ok()
}

/// Its source, with its words, names and comments in `language`.
pub(crate) fn starter(language: Language) -> String {
    let assets = Assets::default();
    glossary(language)
        .and_then(|glossary| {
            Script::new(SOURCE, &assets, &[]).translate(language, &assets, &glossary)
        })
        .unwrap_or_else(|| SOURCE.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_starter_is_clean_tidy_and_wholly_translated() {
        assert_eq!(Script::new(SOURCE, &Assets::default(), &[]).formatted(), SOURCE);
        for language in Language::ALL {
            let script = Script::new(&starter(language), &Assets::default(), &[]);
            assert_eq!(script.language(), language);
            assert!(script.diagnostics.sorted().is_empty(), "{:?}", script.diagnostics);
            assert_eq!(
                glossary(language).map_or(Vec::new(), |own| own.mismatches(SOURCE)),
                [""; 0]
            );
        }
    }
}
