//! Turns bytes into text: UTF-8, or the UTF-16 that a byte order mark announces. Nothing is guessed.

use std::fmt::Write;

use encoding_rs::{Decoder, UTF_8};
use unicode_normalization::{UnicodeNormalization, is_nfc};

use super::problems;

problems! {
    /// Why a file's bytes are not text.
    enum TextProblem {
        Binary = "text-binary",
        Encoding = "text-encoding",
    }
}

/// A whole file as composed text whose lines end in `\n`.
pub(crate) fn decode(bytes: &[u8]) -> Result<String, TextProblem> {
    let (text, _, is_malformed) = UTF_8.decode(bytes);
    check(&text, is_malformed)?;
    Ok(tidy(&text))
}

/// What another program has printed, of which a part is better than none. What is not text shows as `�`.
pub(crate) fn decode_output(bytes: &[u8]) -> String {
    tidy(&UTF_8.decode(bytes).0)
}

/// The name of a file. A byte that is not UTF-8 shows with its code, as `�FD`, so that two such
/// names stay apart. A name that comes out as ASCII is always the one on the disk.
pub(crate) fn decode_name(bytes: &[u8]) -> String {
    let mut name = String::new();
    for chunk in bytes.utf8_chunks() {
        name += chunk.valid();
        chunk.invalid().iter().for_each(|byte| _ = write!(name, "\u{fffd}{byte:02X}"));
    }
    name
}

/// [`decode`] for bytes that come in pieces, which may end in the middle of a letter.
pub(crate) struct LineDecoder {
    decoder: Decoder,
    /// The start of a line whose end has not come.
    rest: String,
}

impl Default for LineDecoder {
    fn default() -> Self {
        Self { decoder: UTF_8.new_decoder(), rest: String::new() }
    }
}

impl LineDecoder {
    /// The lines that a piece completes. An empty piece ends the input, and gives what is left.
    pub(crate) fn feed(&mut self, piece: &[u8]) -> Result<String, TextProblem> {
        let (is_last, known) = (piece.is_empty(), self.rest.len());
        self.rest.reserve(self.decoder.max_utf8_buffer_length(piece.len()).unwrap_or_default());
        let (_, _, is_malformed) = self.decoder.decode_to_string(piece, &mut self.rest, is_last);
        if is_last {
            // A decoder that has been told of the end panics at more, and a terminal may send more.
            self.decoder = UTF_8.new_decoder();
        }
        check(&self.rest[known..], is_malformed).inspect_err(|_| self.rest.clear())?;
        let end = match is_last {
            true => self.rest.len(),
            false => self.rest[known..].rfind('\n').map_or(0, |at| known + at + 1),
        };
        Ok(tidy(self.rest.drain(..end).as_str()))
    }
}

fn check(text: &str, is_malformed: bool) -> Result<(), TextProblem> {
    match (text.contains('\0'), is_malformed) {
        (true, _) => Err(TextProblem::Binary),
        (false, true) => Err(TextProblem::Encoding),
        (false, false) => Ok(()),
    }
}

fn tidy(text: &str) -> String {
    // DOS editors close a file with Ctrl+Z.
    let text = text.trim_end_matches('\u{1a}').replace("\r\n", "\n").replace('\r', "\n");
    if is_nfc(&text) { text } else { text.nfc().collect() }
}

#[cfg(test)]
mod tests {
    use encoding_rs::WINDOWS_1250;

    use super::*;

    /// In UTF-16, `Ċ` has the byte that ends a line.
    const CLEAN: &str = "žluťoučký kůň\nĊ ďábel\n";

    fn utf16(order: fn(u16) -> [u8; 2], text: &str) -> Vec<u8> {
        text.encode_utf16().flat_map(order).collect()
    }

    fn in_pieces(bytes: &[u8], size: usize) -> Result<String, TextProblem> {
        let mut decoder = LineDecoder::default();
        bytes.chunks(size).chain([&[][..]; 2]).map(|piece| decoder.feed(piece)).collect()
    }

    #[track_caller]
    fn reads(bytes: &[u8], wanted: Result<&str, &TextProblem>) {
        assert_eq!(decode(bytes).as_deref(), wanted, "{bytes:?}");
        assert_eq!(in_pieces(bytes, bytes.len()).as_deref(), wanted, "{bytes:?}");
    }

    #[test]
    fn every_way_of_saving_gives_the_same_text_whole_or_in_pieces() {
        let marked = format!("\u{feff}{CLEAN}");
        for bytes in [
            marked.clone().into_bytes(),
            utf16(u16::to_le_bytes, &marked),
            utf16(u16::to_be_bytes, &marked),
            CLEAN.replace('\n', "\r\n").into_bytes(),
            CLEAN.replace('\n', "\r").into_bytes(),
            CLEAN.nfd().collect::<String>().into_bytes(),
        ] {
            reads(&bytes, Ok(CLEAN));
            (1..4).for_each(|size| assert_eq!(in_pieces(&bytes, size).as_deref(), Ok(CLEAN)));
        }
    }

    #[test]
    fn a_line_comes_without_waiting_for_the_next() {
        assert_eq!(LineDecoder::default().feed(b"5\n6").as_deref(), Ok("5\n"));
    }

    #[test]
    fn another_encoding_or_a_cut_letter_is_refused_and_not_garbled() {
        reads(&WINDOWS_1250.encode("odkiaľ").0, Err(&TextProblem::Encoding));
        reads(&"kůň".as_bytes()[..4], Err(&TextProblem::Encoding));
        let mut decoder = LineDecoder::default();
        assert!(decoder.feed(b"\xc5").is_ok() && decoder.feed(b"").is_err());
        assert_eq!(decoder.feed(b"").as_deref(), Ok(""));
    }

    #[test]
    fn a_picture_is_not_text_and_nor_is_utf_16_with_no_mark() {
        reads(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", Err(&TextProblem::Binary));
        reads(&utf16(u16::to_le_bytes, CLEAN), Err(&TextProblem::Binary));
    }

    #[test]
    fn what_is_not_utf_8_shows_in_a_name_and_in_output() {
        assert_eq!(decode_name("Jiří".as_bytes()), "Jiří");
        assert_eq!(decode_name(b"Ji\xfd\xa1.bal"), "Ji�FD�A1.bal");
        assert_eq!(decode_output(b"\xf8e\r\nM"), "\u{fffd}e\nM");
    }
}
