//! Decodes text files however they were saved, and folds words for comparison.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1250};
use unicode_normalization::char::is_combining_mark;
use unicode_normalization::{UnicodeNormalization, is_nfc};

use super::problems;

problems! {
    /// Why a file's bytes are not text.
    enum TextProblem {
        Binary = "text-binary",
        Damaged = "text-damaged",
    }
}

/// Turns UTF-8, UTF-16 or Windows-1250 into composed text whose lines end in `\n`.
pub(crate) fn decode(bytes: &[u8]) -> Result<String, TextProblem> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
    // With no mark, what does not decode was only guessed to be text.
    let text = encoding
        .decode_without_bom_handling_and_without_replacement(&bytes[mark..])
        .ok_or(if mark == 0 { TextProblem::Binary } else { TextProblem::Damaged })?;
    // DOS editors close a file with Ctrl+Z.
    let text = text.trim_end_matches('\u{1a}');
    // A few stray ones come from a terminal or a key, and whoever reads the text names their line.
    let controls = text.chars().filter(|c| *c < ' ' && !c.is_whitespace()).count();
    if text.contains('\0') || controls > 2 + text.len() / 20 {
        return Err(TextProblem::Binary);
    }
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    Ok(if is_nfc(&text) { text } else { text.nfc().collect() })
}

/// Whether a text that starts so has two bytes to a letter, and so cannot be cut at a `\n` byte.
pub(crate) fn is_wide(start: &[u8]) -> bool {
    start.contains(&0) || Encoding::for_bom(start).is_some_and(|(encoding, _)| encoding != UTF_8)
}

/// Latin text in UTF-16 has a zero in most of its high bytes.
fn guess(bytes: &[u8]) -> &'static Encoding {
    let zeros = |first| bytes.iter().skip(first).step_by(2).filter(|b| **b == 0).count();
    if zeros(1) > bytes.len() / 4 {
        UTF_16LE
    } else if zeros(0) > bytes.len() / 4 {
        UTF_16BE
    } else if std::str::from_utf8(bytes).is_ok() {
        UTF_8
    } else {
        WINDOWS_1250
    }
}

/// The upper half of the code page in which Windows names the files of a zip in our countries.
const CP852: &str = "ÇüéâäůćçłëŐőîŹÄĆÉĹĺôöĽľŚśÖÜŤťŁ×čáíóúĄąŽžĘę¬źČş«»░▒▓│┤ÁÂĚŞ╣║╗╝Żż┐\
    └┴┬├─┼Ăă╚╔╩╦╠═╬¤đĐĎËďŇÍÎě┘┌█▄ŢŮ▀ÓßÔŃńňŠšŔÚŕŰýÝţ´\u{ad}˝˛ˇ˘§÷¸°¨˙űŘř■\u{a0}";

fn from_cp852(bytes: &[u8]) -> String {
    let upper = |byte: u8| CP852.chars().nth(byte.checked_sub(128)?.into());
    bytes.iter().map(|byte| upper(*byte).unwrap_or(char::from(*byte))).collect()
}

fn from_windows(bytes: &[u8]) -> String {
    WINDOWS_1250.decode_without_bom_handling(bytes).0.into_owned()
}

/// How much a text looks like names in our languages, where a capital never follows a small letter.
fn plausibility(text: &str) -> usize {
    let is_ours = |letter: char| letter.to_lowercase().all(|c| "áäčćďđéěíľňóôřšťúůýž".contains(c));
    let pairs = " ".chars().chain(text.chars()).zip(text.chars());
    pairs.filter(|(before, c)| is_ours(*c) && !(before.is_lowercase() && c.is_uppercase())).count()
}

/// The names of files that lie together. Those from an old zip do not say which code page they are
/// in, so all of them together decide.
pub(crate) fn decode_names(raw: Vec<&[u8]>) -> Vec<String> {
    let old: Vec<_> = raw.iter().copied().filter(|name| str::from_utf8(name).is_err()).collect();
    let old = old.join(&b' ');
    let is_windows = plausibility(&from_windows(&old)) > plausibility(&from_cp852(&old));
    let decode = |name| match str::from_utf8(name) {
        Ok(name) => name.to_owned(),
        Err(_) if is_windows => from_windows(name),
        Err(_) => from_cp852(name),
    };
    raw.into_iter().map(decode).collect()
}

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

    const CLEAN: &str = "žluťoučký kůň\nďábel\n";

    #[test]
    fn every_way_of_saving_gives_the_same_text() {
        let utf16 = |order: fn(u16) -> [u8; 2], text: &str| -> Vec<u8> {
            text.encode_utf16().flat_map(order).collect()
        };
        let marked = format!("\u{feff}{CLEAN}");
        for bytes in [
            marked.clone().into_bytes(),
            utf16(u16::to_le_bytes, &marked),
            utf16(u16::to_be_bytes, &marked),
            utf16(u16::to_le_bytes, CLEAN),
            WINDOWS_1250.encode(CLEAN).0.into_owned(),
            CLEAN.replace('\n', "\r\n").into_bytes(),
            CLEAN.replace('\n', "\r").into_bytes(),
            CLEAN.nfd().collect::<String>().into_bytes(),
        ] {
            assert_eq!(decode(&bytes).as_deref(), Ok(CLEAN), "{bytes:?}");
        }
    }

    #[test]
    fn a_picture_is_not_text() {
        assert_eq!(decode(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"), Err(TextProblem::Binary));
    }

    #[test]
    fn folding_drops_case_and_diacritics() {
        for word in ["Čaruj", "ČARUJ", "C\u{30c}aruj", "ča\u{200b}ruj"] {
            assert_eq!(fold(word), "caruj");
        }
        assert_eq!(["Đak", "ﬁnd", "ǅep"].map(fold), ["dak", "find", "dzep"]);
    }
}
