//! Cleans typed and pasted text, and folds words for comparison.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Characters with no width, which come along when text is pasted.
pub(crate) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

/// The double quotes that a word processor puts in place of `"`.
pub(crate) const CURLY_QUOTES: [char; 3] = ['„', '“', '”'];

/// Pasted text as it would be typed: composed, with plain spaces, and with nothing invisible.
pub(crate) fn as_typed(text: &str) -> String {
    if text.is_ascii() {
        return text.to_owned();
    }
    let plain = |c| if matches!(c, '\u{a0}' | '\u{2009}' | '\u{202f}') { ' ' } else { c };
    text.chars().filter(|c| !is_invisible(*c)).map(plain).nfc().collect()
}

/// The digit on the key that types `letter` without Shift, on a Czech or Slovak keyboard.
pub(crate) fn digit_under(letter: char) -> Option<char> {
    let keys = ["é", "+", "ěľ", "š", "č", "řť", "ž", "ý", "á", "í"];
    ('0'..='9').zip(keys).find(|(_, letters)| letters.contains(letter)).map(|(digit, _)| digit)
}

/// A square's name, whose number may have been typed without Shift: `cč` is `c4`.
pub(crate) fn with_digits(square: &str) -> String {
    square.to_lowercase().chars().map(|letter| digit_under(letter).unwrap_or(letter)).collect()
}

/// A PDF joins `fi` into one character, and Unicode has one each for Croatian `dž`, `lj` and `nj`.
pub(crate) fn without_ligatures(text: &str) -> Cow<'_, str> {
    let is_ligature = |c| matches!(c, '\u{fb00}'..='\u{fb06}' | '\u{1c4}'..='\u{1cc}');
    if !text.contains(is_ligature) {
        return text.into();
    }
    let letters = |c: char| if is_ligature(c) { c.nfkc().collect() } else { c.to_string() };
    text.chars().map(letters).collect()
}

/// The form in which words are compared: lower case, without diacritics.
pub(crate) fn fold(word: &str) -> String {
    if word.is_ascii() {
        return word.to_ascii_lowercase();
    }
    without_ligatures(word)
        .nfd()
        .filter(|c| !is_combining_mark(*c) && !is_invisible(*c))
        .flat_map(char::to_lowercase)
        .map(|c| if c == 'đ' { 'd' } else { c })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn folding_drops_case_and_diacritics() {
        for word in ["Čaruj", "ČARUJ", "C\u{30c}aruj", "ča\u{200b}ruj"] {
            assert_eq!(fold(word), "caruj");
        }
        assert_eq!(["Đak", "ﬁnd", "ǅep"].map(fold), ["dak", "find", "dzep"]);
    }
}
